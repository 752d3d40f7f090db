package io.seckill.gateway.door;

import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.reactive.Answers;
import io.seckill.common.request.Limits;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.Offenders;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.page.ApiDocs;
import io.seckill.gateway.page.SaleClock;
import io.seckill.gateway.page.SalePages;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.Forward;
import io.seckill.gateway.upstream.Funnel;
import io.seckill.gateway.upstream.Lane;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/**
 * The checks that every request passes, cheapest first. It stands before Spring Cloud Gateway's route matching, so that
 * a refusal costs no more than it must.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class FrontDoor implements WebFilter {
    private static final Problem NO_ROUTE = Code.NOT_FOUND.problem("There is no such route; /docs lists them.");

    private final BuyerTokens tokens;
    private final OperatorDoor operators;
    private final Offenders offenders;
    private final RateLimits limits;
    private final Shield shield;
    private final SalePages salePages;
    private final SaleClock clock;
    private final ApiDocs docs;
    private final Funnel funnel;

    FrontDoor(
            BuyerTokens tokens,
            OperatorDoor operators,
            Offenders offenders,
            RateLimits limits,
            Shield shield,
            SalePages salePages,
            SaleClock clock,
            ApiDocs docs,
            Funnel funnel) {
        this.funnel = funnel;
        this.tokens = tokens;
        this.operators = operators;
        this.offenders = offenders;
        this.limits = limits;
        this.shield = shield;
        this.salePages = salePages;
        this.clock = clock;
        this.docs = docs;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        Call call = Call.match(exchange.getRequest());
        if (call == null) {
            // The management port shares this filter, and only there does anything answer under /actuator.
            return exchange.getRequest().getPath().value().startsWith("/actuator/")
                    ? chain.filter(exchange)
                    : Answers.problem(exchange.getResponse(), NO_ROUTE);
        }
        if (call.endpoint.role != null) {
            return operators.admit(call, call.endpoint.role, exchange, chain);
        }
        Lane lane = call.endpoint.lane;
        return lane == null
                ? anyone(call, exchange)
                : tokens.buyerOf(call.bearerToken()).flatMap(buyer -> buyer(call, buyer, lane, exchange, chain));
    }

    private Mono<Void> anyone(Call call, ServerWebExchange exchange) {
        ServerHttpResponse response = exchange.getResponse();
        Problem tooOften = limits.checkLocally(exchange.getRequest(), null);
        if (tooOften != null) {
            return Answers.problem(response, tooOften);
        }
        call.check();
        return switch (call.endpoint) {
            case SALE_PAGE -> salePages.serve(call.path(), response);
            case SALE_PAGES -> salePages.serve(call.pathAndQuery(), response);
            case TIME -> clock.serve(response);
            case DOCS -> docs.serve(exchange.getRequest(), response);
            default -> throw new IllegalStateException(call.endpoint + " has no service and no answer");
        };
    }

    private Mono<Void> buyer(Call call, Buyer buyer, Lane lane, ServerWebExchange exchange, WebFilterChain chain) {
        String buyerId = buyer.id();
        Problem tooOften = limits.checkLocally(exchange.getRequest(), buyerId);
        if (tooOften != null) {
            return refuse(call, tooOften, exchange);
        }
        call.check();
        return call.jsonBody(Limits.BUYER_BODY_BYTES)
                .flatMap(body -> {
                    Mono<Problem> hopeless =
                            call.endpoint == Endpoint.PURCHASE ? shield.check(call.id(), buyerId, body) : Mono.empty();
                    return hopeless.switchIfEmpty(Mono.defer(() -> limits.checkShared(exchange.getRequest(), buyerId)))
                            .singleOptional()
                            .flatMap(refusal -> refusal.isPresent()
                                    ? refuse(call, refusal.get(), exchange)
                                    : chain.filter(Forward.forBuyer(
                                            exchange,
                                            lane,
                                            call.pathAndQuery(),
                                            body,
                                            buyerId,
                                            buyer.standing().orWorse(offenders.standing(buyerId)))));
                })
                .doOnError(ProblemException.class, refused -> count(call, refused.problem()));
    }

    private Mono<Void> refuse(Call call, Problem refusal, ServerWebExchange exchange) {
        count(call, refusal);
        return Answers.problem(exchange.getResponse(), refusal);
    }

    private void count(Call call, Problem refusal) {
        if ((call.endpoint == Endpoint.PURCHASE || call.endpoint == Endpoint.JOIN) && call.hasWellFormedId()) {
            funnel.count(call.id(), refusal);
        }
    }
}
