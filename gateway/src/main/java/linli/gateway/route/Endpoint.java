package linli.gateway.route;

import org.springframework.http.HttpMethod;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** One line of the allow-list. Its name is the line itself, such as {@code GET /shop/{id}}. */
public record Endpoint(String name, HttpMethod method, PathPattern pattern, String service, boolean needsLogin) {

    static Endpoint parse(String line, String service, boolean needsLogin) {
        int space = line.indexOf(' ');
        var pattern = PathPatternParser.defaultInstance.parse(line.substring(space + 1));
        return new Endpoint(line, HttpMethod.valueOf(line.substring(0, space)), pattern, service, needsLogin);
    }

    public boolean isWrite() {
        return !method.equals(HttpMethod.GET);
    }

    /** Such a call is told the client's address and session, and may end that session. */
    public boolean isAccountWrite() {
        return isWrite() && service.equals("user-service");
    }
}
