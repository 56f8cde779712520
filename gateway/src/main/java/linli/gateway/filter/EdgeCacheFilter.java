package linli.gateway.filter;

import linli.common.api.Freshness;
import linli.gateway.edge.EdgeCache;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Answers from the {@link EdgeCache} if it can, and otherwise hands the call to the routes. */
@Component
@Order(FilterOrder.EDGE_CACHE)
class EdgeCacheFilter implements ApiFilter {
    private final EdgeCache cache;
    private final AnswerFilter answers;
    private final ClientShareFilter shares;

    EdgeCacheFilter(EdgeCache cache, AnswerFilter answers, ClientShareFilter shares) {
        this.cache = cache;
        this.answers = answers;
        this.shares = shares;
    }

    @Override
    public Mono<Void> filter(ApiCall call, ServerWebExchange exchange, WebFilterChain chain) {
        if (call.freshness == Freshness.LATEST) {
            return chain.filter(exchange);
        }
        return cache.find(call.cacheKey(), call.caller())
                .flatMap(hit -> hit.isPresent() ? repeat(hit.get(), call, exchange) : chain.filter(exchange));
    }

    /** A large answer takes long to send, so it counts against its client's share though no service is asked. */
    private Mono<Void> repeat(EdgeCache.Hit hit, ApiCall call, ServerWebExchange exchange) {
        call.endpoint = hit.endpoint();
        call.answer = hit.answer();
        return hit.answer().isLarge()
                ? shares.during(call, () -> answers.send(call, exchange))
                : answers.send(call, exchange);
    }
}
