package linli.common.idempotency;

import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import linli.common.transport.InMemoryBody;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** A request whose body has been read and hashed, and can still be read by its handler. */
final class HashedRequest extends HttpServletRequestWrapper {
    /** The gateway lets a larger body through only as an upload, which is refused unless it is multipart. */
    private static final int MAX_BODY_BYTES = 64 * 1024;

    private static final JsonMapper SORTING =
            JsonMapper.builder().enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED).build();

    private final MessageDigest digest = DigestUtils.getSha256Digest();
    private final ServletInputStream body;
    private final String contentHash;

    HashedRequest(HttpServletRequest request) throws IOException {
        super(request);
        if (hasType(MediaType.MULTIPART_FORM_DATA_VALUE) || hasType(MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            hashForm();
        }
        var bytes = readBody(request);
        this.body = new InMemoryBody(bytes);
        this.contentHash = HexFormat.of().formatHex(digest.digest(normalized(bytes)));
    }

    String contentHash() {
        return contentHash;
    }

    @Override
    public ServletInputStream getInputStream() {
        return body;
    }

    /** The container parses a form, and keeps it for the handler. A multipart boundary changes with each repeat. */
    private void hashForm() {
        try {
            new TreeMap<>(getParameterMap()).forEach((name, values) -> hash(name + List.of(values)));
            if (hasType(MediaType.MULTIPART_FORM_DATA_VALUE)) {
                for (var part : getParts()) {
                    hash(part.getName() + " " + part.getSize());
                    try (var content = part.getInputStream()) {
                        DigestUtils.updateDigest(digest, content);
                    }
                }
            }
        } catch (IOException | ServletException | RuntimeException malformedOrTooLarge) {
            // A handler that reads the form meets the same failure, and gives the right refusal.
            hash("unreadable");
        }
    }

    private byte[] readBody(HttpServletRequest request) throws IOException {
        try {
            return request.getInputStream().readNBytes(MAX_BODY_BYTES);
        } catch (IOException e) {
            // Tomcat closes the stream once it has parsed the parts.
            if (hasType(MediaType.MULTIPART_FORM_DATA_VALUE)) {
                return new byte[0];
            }
            throw e;
        }
    }

    /** A client that builds its JSON again for a repeat may order the fields, or space them, differently. */
    private static byte[] normalized(byte[] body) {
        try {
            return SORTING.writeValueAsBytes(SORTING.readTree(body));
        } catch (JacksonException notJson) {
            return body;
        }
    }

    private void hash(String text) {
        DigestUtils.updateDigest(digest, text.length() + ":" + text);
    }

    private boolean hasType(String mediaType) {
        return StringUtils.startsWithIgnoreCase(getContentType(), mediaType);
    }
}
