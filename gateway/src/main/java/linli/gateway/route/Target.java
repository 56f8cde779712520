package linli.gateway.route;

/** Where a request leads. {@code path} is still percent-encoded, and has no mount. */
public record Target(Endpoint endpoint, String path) {}
