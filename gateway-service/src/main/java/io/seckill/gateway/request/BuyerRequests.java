package io.seckill.gateway.request;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.PurchaseCall;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.limit.TemporaryBlocks;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.ForwardedRequest;
import io.seckill.gateway.upstream.PurchaseForwarder;
import io.seckill.gateway.upstream.RefusalCounter;
import io.seckill.gateway.upstream.RouteGroup;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** The checks of a request with a buyer's token, cheapest first. */
@Component
class BuyerRequests {
    private static final Problem OTHER_SALE =
            Code.FORBIDDEN.problem("A test buyer's token is good only in the sale that it was made for.");

    private final BuyerTokens tokens;
    private final TemporaryBlocks blocks;
    private final RateLimits limits;
    private final Shield shield;
    private final PurchaseForwarder purchases;
    private final RefusalCounter counter;

    BuyerRequests(
            BuyerTokens tokens,
            TemporaryBlocks blocks,
            RateLimits limits,
            Shield shield,
            PurchaseForwarder purchases,
            RefusalCounter counter) {
        this.tokens = tokens;
        this.blocks = blocks;
        this.limits = limits;
        this.shield = shield;
        this.purchases = purchases;
        this.counter = counter;
    }

    Mono<Void> admit(MatchedRequest call, RouteGroup group, ServerWebExchange exchange, WebFilterChain chain) {
        return tokens.buyerOf(call.bearerToken()).flatMap(buyer -> admit(call, buyer, group, exchange, chain));
    }

    private Mono<Void> admit(
            MatchedRequest call, Buyer buyer, RouteGroup group, ServerWebExchange exchange, WebFilterChain chain) {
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
                                                verifiedBuyer(buyer, request),
                                                request.getHeaders().getOrEmpty(ForwardedRequest.IDEMPOTENCY_KEY),
                                                body),
                                        exchange))
                        : unless(
                                limits.checkShared(List.of(subject)).mapNotNull(refusals -> refusals.get(0)),
                                call,
                                exchange,
                                () -> chain.filter(ForwardedRequest.forBuyer(
                                        exchange, group, call.pathAndQuery(), body, verifiedBuyer(buyer, request)))))
                .doOnError(ProblemException.class, refused -> count(call, refused.problem()));
    }

    private Mono<Void> unless(
            Mono<Problem> refusal, MatchedRequest call, ServerWebExchange exchange, Supplier<Mono<Void>> onward) {
        return refusal.singleOptional()
                .flatMap(found -> found.isPresent() ? refuse(call, found.get(), exchange) : onward.get());
    }

    private VerifiedBuyer verifiedBuyer(Buyer buyer, ServerHttpRequest request) {
        return new VerifiedBuyer(
                buyer.id(),
                buyer.risk().orWorse(blocks.risk(buyer.id())),
                buyer.onlySale() != null,
                request.getHeaders().getFirst(InternalHeaders.CHALLENGE));
    }

    private Mono<Void> refuse(MatchedRequest call, Problem refusal, ServerWebExchange exchange) {
        count(call, refusal);
        return Answers.problem(exchange.getResponse(), refusal);
    }

    private void count(MatchedRequest call, Problem refusal) {
        if ((call.endpoint == Endpoint.PURCHASE || call.endpoint == Endpoint.JOIN) && call.hasWellFormedId()) {
            counter.count(call.id(), refusal);
        }
    }
}
