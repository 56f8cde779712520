package linli.gateway.route;

import java.util.Map;

/** Where a request leads. {@code path} is still percent-encoded, and has no mount. */
public record Target(Endpoint endpoint, Mount mount, String path, Map<String, String> variables) {}
