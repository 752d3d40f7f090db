package io.seckill.gateway.door;

import static java.util.Objects.requireNonNull;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.reactive.Answers;
import io.seckill.common.request.Limits;
import io.seckill.common.sale.Applicant;
import io.seckill.common.sale.PurchaseCall;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.Offenders;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.Forward;
import io.seckill.gateway.upstream.Funnel;
import io.seckill.gateway.upstream.Lane;
import io.seckill.gateway.upstream.Purchases;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** The checks of a request with a buyer's token, cheapest first. */
@Component
class BuyerDoor {
    private static final Problem OTHER_SALE =
            Code.FORBIDDEN.problem("A test buyer's token is good only in the sale that it was made for.");

    private final BuyerTokens tokens;
    private final Offenders offenders;
    private final RateLimits limits;
    private final Shield shield;
    private final Purchases purchases;
    private final Funnel funnel;

    BuyerDoor(
            BuyerTokens tokens,
            Offenders offenders,
            RateLimits limits,
            Shield shield,
            Purchases purchases,
            Funnel funnel) {
        this.tokens = tokens;
        this.offenders = offenders;
        this.limits = limits;
        this.shield = shield;
        this.purchases = purchases;
        this.funnel = funnel;
    }

    Mono<Void> admit(Call call, Lane lane, ServerWebExchange exchange, WebFilterChain chain) {
        return tokens.buyerOf(call.bearerToken()).flatMap(buyer -> admit(call, buyer, lane, exchange, chain));
    }

    private Mono<Void> admit(Call call, Buyer buyer, Lane lane, ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        RateLimits.Subject subject =
                limits.subject(buyer, requireNonNull(request.getRemoteAddress()), request.getHeaders()::getOrEmpty);
        Problem tooOften = limits.checkLocally(subject);
        if (tooOften != null) {
            return refuse(call, tooOften, exchange);
        }
        call.check();
        if (buyer.onlySale() != null && !call.staysIn(buyer.onlySale())) {
            return Answers.problem(exchange.getResponse(), OTHER_SALE);
        }
        return call.jsonBody(Limits.BUYER_BODY_BYTES)
                .flatMap(body -> call.endpoint == Endpoint.PURCHASE
                        ? unless(
                                shield.check(call.id(), buyer.id(), body),
                                call,
                                exchange,
                                () -> purchases.serve(
                                        call.id(),
                                        subject,
                                        PurchaseCall.of(
                                                applicant(buyer, request),
                                                request.getHeaders().getOrEmpty(Forward.IDEMPOTENCY_KEY),
                                                body),
                                        exchange))
                        : unless(
                                limits.checkShared(List.of(subject)).mapNotNull(refusals -> refusals.get(0)),
                                call,
                                exchange,
                                () -> chain.filter(Forward.forBuyer(
                                        exchange, lane, call.pathAndQuery(), body, applicant(buyer, request)))))
                .doOnError(ProblemException.class, refused -> count(call, refused.problem()));
    }

    private Mono<Void> unless(
            Mono<Problem> refusal, Call call, ServerWebExchange exchange, Supplier<Mono<Void>> onward) {
        return refusal.singleOptional()
                .flatMap(found -> found.isPresent() ? refuse(call, found.get(), exchange) : onward.get());
    }

    private Applicant applicant(Buyer buyer, ServerHttpRequest request) {
        return new Applicant(
                buyer.id(),
                buyer.standing().orWorse(offenders.standing(buyer.id())),
                buyer.onlySale() != null,
                request.getHeaders().getFirst(InternalHeaders.CHALLENGE));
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
