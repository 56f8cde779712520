package linli.gateway.route;

/**
 * One method and one path pattern of a route. The flags are the route's metadata, which {@code routes.yaml} explains.
 *
 * @param name such as {@code GET /shop/{id}}
 */
public record Endpoint(
        String name,
        boolean isWrite,
        String service,
        boolean open,
        boolean grouped,
        boolean account,
        boolean file,
        boolean keys) {}
