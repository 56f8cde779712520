package linli.common.transport;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.Part;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import linli.common.api.Language;
import org.apache.tomcat.util.buf.UDecoder;
import org.apache.tomcat.util.http.Parameters;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;

/** One call of a batch as a servlet request. Only the facts of the connection come from the batch's own request. */
final class BatchedRequest extends HttpServletRequestWrapper {
    private static final UDecoder URL_DECODER = new UDecoder();

    private final Batch.Call call;
    private final Map<String, Object> attributes = HashMap.newHashMap(24);
    private @Nullable Parameters parameters;

    BatchedRequest(HttpServletRequest ofBatch, Batch.Call call) {
        super(ofBatch);
        this.call = call;
    }

    @Override
    public String getMethod() {
        return call.method();
    }

    @Override
    public String getRequestURI() {
        return call.path();
    }

    @Override
    public StringBuffer getRequestURL() {
        return new StringBuffer("http://service").append(call.path());
    }

    @Override
    public String getServletPath() {
        return call.path();
    }

    @Override
    public String getContextPath() {
        return "";
    }

    @Override
    public DispatcherType getDispatcherType() {
        return DispatcherType.REQUEST;
    }

    @Override
    public @Nullable String getQueryString() {
        return call.query();
    }

    @Override
    public @Nullable String getHeader(String name) {
        for (var header : call.headers().entrySet()) {
            if (header.getKey().equalsIgnoreCase(name)) {
                return header.getValue();
            }
        }
        return null;
    }

    @Override
    public Enumeration<String> getHeaders(String name) {
        var value = getHeader(name);
        return value == null ? Collections.emptyEnumeration() : Collections.enumeration(List.of(value));
    }

    @Override
    public Enumeration<String> getHeaderNames() {
        return Collections.enumeration(call.headers().keySet());
    }

    Language language() {
        return "en".equals(getHeader(HttpHeaders.ACCEPT_LANGUAGE)) ? Language.ENGLISH : Language.CHINESE;
    }

    @Override
    public Locale getLocale() {
        return language().locale();
    }

    @Override
    public @Nullable String getContentType() {
        return getHeader(HttpHeaders.CONTENT_TYPE);
    }

    @Override
    public String getCharacterEncoding() {
        return StandardCharsets.UTF_8.name();
    }

    @Override
    public void setCharacterEncoding(String encoding) {}

    @Override
    public void setCharacterEncoding(Charset encoding) {}

    @Override
    public int getContentLength() {
        return call.body().length;
    }

    @Override
    public long getContentLengthLong() {
        return call.body().length;
    }

    @Override
    public ServletInputStream getInputStream() {
        return new InMemoryBody(call.body());
    }

    @Override
    public Collection<Part> getParts() {
        return List.of();
    }

    @Override
    public @Nullable HttpSession getSession(boolean create) {
        return null;
    }

    @Override
    public @Nullable String getParameter(String name) {
        return parameters().getParameter(name);
    }

    @Override
    public String @Nullable [] getParameterValues(String name) {
        return parameters().getParameterValues(name);
    }

    @Override
    public Enumeration<String> getParameterNames() {
        return parameters().getParameterNames();
    }

    @Override
    public Map<String, String[]> getParameterMap() {
        var all = new LinkedHashMap<String, String[]>();
        getParameterNames()
                .asIterator()
                .forEachRemaining(name -> all.put(name, parameters().getParameterValues(name)));
        return all;
    }

    /** By Tomcat's own parser, which refuses the same input here as in a request that arrives alone. */
    private Parameters parameters() {
        if (parameters == null) {
            var parsed = new Parameters();
            parsed.setURLDecoder(URL_DECODER);
            parsed.setCharset(StandardCharsets.UTF_8);
            byte[] query = Objects.toString(call.query(), "").getBytes(StandardCharsets.UTF_8);
            parsed.processParameters(query, 0, query.length);
            if (call.method().equals("POST")
                    && StringUtils.startsWithIgnoreCase(
                            getContentType(), MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
                parsed.processParameters(call.body().clone(), 0, call.body().length);
            }
            parameters = parsed;
        }
        return parameters;
    }

    @Override
    public @Nullable Object getAttribute(String name) {
        return attributes.get(name);
    }

    @Override
    public Enumeration<String> getAttributeNames() {
        return Collections.enumeration(List.copyOf(attributes.keySet()));
    }

    @Override
    public void setAttribute(String name, @Nullable Object value) {
        attributes.compute(name, (_, _) -> value);
    }

    @Override
    public void removeAttribute(String name) {
        attributes.remove(name);
    }
}
