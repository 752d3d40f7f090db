package io.seckill.gateway.request;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.Networks;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.limit.TemporaryBlocks;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.BatchRoute;
import io.seckill.gateway.upstream.CallForwarder;
import io.seckill.gateway.upstream.ForwardedRequest;
import io.seckill.gateway.upstream.RefusalCounter;
import io.seckill.gateway.upstream.RouteGroup;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Checks a request with a buyer's token, cheapest first, and forwards what passes. */
@Component
record BuyerRequests(
        BuyerTokens tokens,
        TemporaryBlocks blocks,
        RateLimits limits,
        Shield shield,
        CallForwarder calls,
        RefusalCounter counter,
        Networks networks) {
    private static final Problem OTHER_SALE =
            Code.FORBIDDEN.problem("A test buyer's token is good only in the sale that it was made for.");

    Mono<Void> serve(MatchedRequest call, RouteGroup group, ServerWebExchange exchange, WebFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        Mono<Buyer> begun = EarlyVerification.of(request);
        return (begun != null ? begun : tokens.buyerOf(call.bearerToken())).flatMap(buyer -> {
            RateLimits.Subject subject =
                    limits.subject(buyer, requireNonNull(request.getRemoteAddress()), request.getHeaders()::getOrEmpty);
            Problem tooOften = limits.checkLocally(subject);
            if (tooOften != null) {
                return refuse(call, buyer.id(), tooOften, exchange);
            }
            call.check();
            if (!buyer.mayActIn(call.saleId())) {
                return Answers.problem(exchange.getResponse(), OTHER_SALE);
            }
            return call.jsonBody(Limits.BUYER_BODY_BYTES)
                    .flatMap(body -> {
                        if (call.endpoint == Endpoint.PURCHASE) {
                            return purchase(call, buyer, subject, body, exchange);
                        }
                        VerifiedBuyer who = verified(call, buyer, request);
                        BatchRoute route = call.endpoint.batchRoute();
                        if (route != null) {
                            return calls.serve(route, subject, inBatch(route, call.id(), who, body, request), exchange);
                        }
                        return forward(
                                call,
                                subject,
                                ForwardedRequest.forBuyer(exchange, group, call.pathAndQuery(), body, who),
                                chain);
                    })
                    .doOnError(ProblemException.class, refused -> count(call, buyer.id(), refused.problem()));
        });
    }

    private Mono<Void> purchase(
            MatchedRequest call, Buyer buyer, RateLimits.Subject subject, byte[] body, ServerWebExchange exchange) {
        return shield.follow(call.id()).then(Mono.defer(() -> {
            Problem hopeless = shieldRefusal(call.id(), buyer, body);
            shield.count(call.id(), hopeless != null);
            if (hopeless != null) {
                return Answers.problem(exchange.getResponse(), counted(call.id(), buyer, hopeless));
            }

            List<String> keys = exchange.getRequest().getHeaders().getOrEmpty(ForwardedRequest.IDEMPOTENCY_KEY);
            Call purchase = Call.ofPurchase(call.id(), verified(call, buyer, exchange.getRequest()), keys, body);
            return calls.serve(BatchRoute.PURCHASES, subject, purchase, exchange);
        }));
    }

    /** A sale's first purchase takes the ordinary way, which checks its id and has the shield follow it. */
    boolean mayRefuseEarly(String saleId) {
        return shield.isUp(saleId) || (calls.refusalIfFull() != null && shield.follows(saleId));
    }

    /**
     * What {@link #serve} would answer, if that is certain to be the shield's refusal, a full gateway's or the rate limit's.
     * Otherwise it is null, and nothing was counted. So the rate limit, which takes from the buyer's allowance, is asked last here.
     */
    @Nullable
    Problem refuseEarly(
            String saleId, Buyer buyer, InetSocketAddress peer, Function<String, List<String>> headers, byte[] body) {
        Problem hopeless = shieldRefusal(saleId, buyer, body);
        Problem refusal = hopeless == null && buyer.mayActIn(saleId) ? calls.refusalIfFull() : hopeless;
        if (refusal == null) {
            return null;
        }
        Problem tooOften = limits.checkLocally(limits.subject(buyer, peer, headers));
        if (tooOften == null) {
            shield.count(saleId, hopeless != null);
        }
        return counted(saleId, buyer, requireNonNullElse(tooOften, refusal));
    }

    private @Nullable Problem shieldRefusal(String saleId, Buyer buyer, byte[] body) {
        return buyer.mayActIn(saleId) ? shield.refusal(saleId, buyer.id(), body) : null;
    }

    private Problem counted(String saleId, Buyer buyer, Problem refusal) {

        counter.count(saleId, buyer.id(), refusal);
        return refusal;
    }

    /** WeChat Pay takes a phone's payment only from the address that its checkout names. */
    private Call inBatch(BatchRoute route, String id, VerifiedBuyer who, byte[] body, ServerHttpRequest request) {
        Call call = Call.ofBuyer(id, who, body);
        return route == BatchRoute.CHECKOUTS ? call.withPayerAddress(limits.exactAddressOf(request)) : call;
    }

    private Mono<Void> forward(
            MatchedRequest call, RateLimits.Subject subject, ServerWebExchange forwarded, WebFilterChain chain) {
        return limits.checkShared(List.of(subject))
                .flatMap(refusals -> refusals.isEmpty()
                        ? chain.filter(forwarded)
                        : refuse(call, subject.buyerId(), requireNonNull(refusals.get(0)), forwarded));
    }

    private VerifiedBuyer verified(MatchedRequest call, Buyer buyer, ServerHttpRequest request) {
        boolean withClaims = switch (call.endpoint) {
            case PURCHASE -> shield.mayReadClaims(call.id());
            case JOIN, OWN_PURCHASES, CHECKOUT -> true;
            default -> false;
        };
        // A rehearsal's whole crowd comes from one address.
        boolean withNetwork = (call.endpoint == Endpoint.PURCHASE || call.endpoint == Endpoint.ADDRESS)
                && buyer.onlySale() == null
                && call.saleId() != null;
        return new VerifiedBuyer(
                buyer.id(),
                buyer.risk().orWorse(blocks.risk(buyer.id())),
                buyer.onlySale() != null,
                request.getHeaders().getFirst(InternalHeaders.CHALLENGE),
                withClaims ? BuyerTokens.payloadOf(requireNonNull(call.bearerToken())) : null,
                withNetwork ? networks.of(requireNonNull(call.saleId()), request) : null);
    }

    private Mono<Void> refuse(MatchedRequest call, String buyerId, Problem refusal, ServerWebExchange exchange) {
        count(call, buyerId, refusal);
        return Answers.problem(exchange.getResponse(), refusal);
    }

    private void count(MatchedRequest call, String buyerId, Problem refusal) {
        if ((call.endpoint == Endpoint.PURCHASE || call.endpoint == Endpoint.JOIN) && call.wellFormedId) {
            counter.count(call.id(), buyerId, refusal);
        }
    }
}
