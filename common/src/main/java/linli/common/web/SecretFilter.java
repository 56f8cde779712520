package linli.common.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import linli.common.api.Code;
import linli.common.api.Headers;
import linli.common.api.Language;
import linli.common.api.Reply;
import linli.common.cluster.ClusterSettings;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** Turns away every call that lacks the cluster's secret, so that reaching a service's port proves nothing. */
@Order(-20)
class SecretFilter extends HttpFilter {
    private final byte[] secret;
    private final JsonMapper json;

    SecretFilter(ClusterSettings cluster, JsonMapper json) {
        this.secret = cluster.secret().getBytes(StandardCharsets.UTF_8);
        this.json = json;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        var offered = request.getHeader(Headers.SECRET);
        if (offered != null && MessageDigest.isEqual(secret, offered.getBytes(StandardCharsets.UTF_8))) {
            chain.doFilter(request, response);
            return;
        }
        response.setStatus(Code.UNAUTHENTICATED.status());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        json.writeValue(response.getOutputStream(), Reply.refused(Code.UNAUTHENTICATED, Language.CHINESE));
    }
}
