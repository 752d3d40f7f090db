package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.call.WrongAddress;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.gateway.limit.LimitSettings;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.OrderedGatewayFilter;
import org.springframework.cloud.gateway.filter.RouteToRequestUrlFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.support.RouteMetadataUtils;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.http.client.HttpClientResponse;

/** One Spring Cloud Gateway route for each group. Only a request that was made a {@link ForwardedRequest} matches any. */
@Component
class Routes implements RouteLocator {
    private static final int SLOW_IN_FLIGHT = 16;
    private static final int PUBLIC_IN_FLIGHT = 64;

    /** An audit reads every order of its sale before it answers, and an upload stores every row. */
    private static final Map<String, Object> SLOW_TIME_LIMIT = Map.of(
            RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR, Duration.ofMinutes(15).toMillis());

    private final Balancer balancer;
    private final InternalSecret secret;
    private final List<Route> routes;

    Routes(Balancer balancer, InternalSecret secret, LimitSettings limits) {
        this.balancer = balancer;
        this.secret = secret;
        this.routes = Arrays.stream(RouteGroup.values())
                .map(group -> route(group, limits))
                .toList();
    }

    @Override
    public Flux<Route> getRoutes() {
        return Flux.fromIterable(routes);
    }

    private Route route(RouteGroup group, LimitSettings limits) {
        int inFlight = switch (group) {
            case SLOW -> SLOW_IN_FLIGHT;
            case PUBLIC, NOTICES -> PUBLIC_IN_FLIGHT;
            default -> limits.inFlight();
        };
        Cap cap = new Cap(inFlight, group.service.busy());
        GatewayFilter toACopy = (exchange, chain) -> cap.around(send(exchange, chain));
        return Route.async()
                .id(group.name())
                .metadata(group == RouteGroup.SLOW ? SLOW_TIME_LIMIT : Map.of())
                .uri("http://" + group.service.label())
                .predicate(exchange -> ForwardedRequest.of(exchange) != null
                        && requireNonNull(ForwardedRequest.of(exchange)).group() == group)
                .filter(new OrderedGatewayFilter(toACopy, RouteToRequestUrlFilter.ROUTE_TO_URL_FILTER_ORDER + 1))
                .build();
    }

    /** Completes when a copy has sent its answer's headers; the body is streamed by an outer filter. */
    private Mono<Void> send(ServerWebExchange exchange, GatewayFilterChain chain) {
        ForwardedRequest forwarded = requireNonNull(ForwardedRequest.of(exchange));
        forwarded.getHeaders().set(InternalHeaders.SECRET, secret.value());
        return balancer.call(forwarded.group().service, baseUrl -> {
            ServerWebExchangeUtils.removeAlreadyRouted(exchange);
            exchange.getResponse().getHeaders().setCacheControl("no-store");
            exchange.getAttributes().put(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR, forwarded.addressAt(baseUrl));
            return chain.filter(exchange).then(Mono.fromRunnable(() -> requireServicesOwn(exchange, baseUrl)));
        });
    }

    /** Any other answer is thrown away, with the headers that were copied from it. */
    private static void requireServicesOwn(ServerWebExchange exchange, String baseUrl) {
        HttpClientResponse answer = exchange.getRequiredAttribute(ServerWebExchangeUtils.CLIENT_RESPONSE_ATTR);
        try {
            WrongAddress.check(baseUrl, answer.status().code(), answer.responseHeaders()::get);
        } catch (WrongAddress e) {
            ((Connection) requireNonNull(
                            exchange.getAttributes().remove(ServerWebExchangeUtils.CLIENT_RESPONSE_CONN_ATTR)))
                    .dispose();
            exchange.getResponse().getHeaders().clear();
            throw e;
        }
    }
}
