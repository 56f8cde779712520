package linli.gateway.filter;

import linli.common.api.Code;
import linli.common.api.Freshness;
import linli.common.api.Refusal;
import linli.gateway.limit.Limits;
import linli.gateway.route.Endpoints;
import linli.gateway.session.Session;
import linli.gateway.session.ShopKeys;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Refuses a call without a login, unless its route is marked {@code open}, or is marked {@code keys} and the call has a
 * shop's key. A key is first looked at here, so the edge cache and the open routes take its call as anonymous.
 */
@Component
@Order(FilterOrder.LOGIN)
class LoginFilter implements GlobalFilter {
    private final Endpoints endpoints;
    private final ShopKeys keys;
    private final Limits limits;
    private final FailureHandler failures;

    LoginFilter(Endpoints endpoints, ShopKeys keys, Limits limits, FailureHandler failures) {
        this.endpoints = endpoints;
        this.keys = keys;
        this.limits = limits;
        this.failures = failures;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        var call = ApiCall.of(exchange);
        call.endpoint = endpoints.get(
                call.request.getMethod(),
                exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_PREDICATE_MATCHED_PATH_ATTR));
        if (call.session != null || call.endpoint.open()) {
            return failures.answeringRefusals(exchange, chain.filter(exchange));
        }
        if (call.tokenFailure != null) {
            return failures.handle(exchange, call.tokenFailure);
        }
        return failures.answeringRefusals(
                exchange,
                keys.verify(call.request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION))
                        .flatMap(key -> {
                            acceptKey(call, key.orElseThrow(() -> new Refusal(Code.UNAUTHENTICATED)));
                            return chain.filter(exchange);
                        }));
    }

    private void acceptKey(ApiCall call, Session key) {
        if (!call.endpoint().keys()) {
            throw new Refusal(Code.FORBIDDEN).saying("店铺密钥不能用于此接口", "A shop's key cannot be used for this call");
        }
        limits.checkUser(key.caller().id(), call.isWrite());
        call.session = key;
        call.freshness = Freshness.LATEST;
    }
}
