package linli.gateway.forward;

import static java.util.Objects.requireNonNull;
import static org.springframework.cloud.gateway.support.ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR;

import java.io.IOException;
import java.net.URI;
import linli.common.discovery.Replicas;
import linli.gateway.route.Endpoint;
import linli.gateway.route.Visit;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.ReactiveLoadBalancerClientFilter;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Sends a request to another replica when its connection fails: a read always, and a write only if it never left. One
 * that timed out is not sent again, which would add load to a service that may already have too much.
 */
@Component
class Failover implements GlobalFilter, Ordered {
    private final Replicas replicas;

    Failover(Replicas replicas) {
        this.replicas = replicas;
    }

    /** Also takes the replica that failed out of turn. */
    boolean allowsAnother(Endpoint endpoint, URI tried, Throwable failure, int triesMade) {
        return failure instanceof IOException
                && replicas.drop(endpoint.service(), tried)
                && triesMade < Replicas.MOST_TRIES
                && (!endpoint.isWrite() || Replicas.wasNotReached(failure));
    }

    @Override
    public int getOrder() {
        return ReactiveLoadBalancerClientFilter.LOAD_BALANCER_CLIENT_FILTER_ORDER - 1;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        return send(exchange, chain, 1);
    }

    private Mono<Void> send(ServerWebExchange exchange, GatewayFilterChain chain, int attempt) {
        // The balancer, which is next in the chain, replaces this with one replica's address.
        URI service = exchange.getRequiredAttribute(GATEWAY_REQUEST_URL_ATTR);
        return chain.filter(exchange).onErrorResume(failure -> {
            var endpoint = requireNonNull(Visit.of(exchange)).endpoint();
            if (!allowsAnother(endpoint, exchange.getRequiredAttribute(GATEWAY_REQUEST_URL_ATTR), failure, attempt)) {
                return Mono.error(failure);
            }
            ServerWebExchangeUtils.reset(exchange);
            exchange.getAttributes().put(GATEWAY_REQUEST_URL_ATTR, service);
            return send(exchange, chain, attempt + 1);
        });
    }
}
