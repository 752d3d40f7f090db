package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.sale.Lease;
import io.seckill.gateway.auth.Buyer;
import io.seckill.gateway.auth.BuyerTokens;
import io.seckill.gateway.limit.Networks;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.limit.TemporaryBlocks;
import io.seckill.gateway.shield.Challenges;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.CallForwarder;
import io.seckill.gateway.upstream.ForwardedRequest;
import io.seckill.gateway.upstream.RefusalCounter;
import io.seckill.gateway.upstream.Reply;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Checks a request with a buyer's token, cheapest first. It is answered from memory, or else in a batch. */
@Component
record BuyerRequests(
        BuyerTokens tokens,
        TemporaryBlocks blocks,
        RateLimits limits,
        Shield shield,
        Challenges challenges,
        CallForwarder calls,
        RefusalCounter counter,
        Networks networks) {
    private static final Problem OTHER_SALE =
            Code.FORBIDDEN.problem("A test buyer's token is good only in the sale that it was made for.");

    Mono<Reply> answer(BuyerRequest request, byte[] body) {
        return letIn(request, (buyer, subject) -> decide(request, buyer, subject, body));
    }

    /** The body is read only for a buyer who is let in, and fails if anything else is wrong with the request. */
    Mono<Reply> answer(BuyerRequest request, Mono<byte[]> body) {
        return letIn(
                request,
                (buyer, subject) -> body.flatMap(bytes -> decide(request, buyer, subject, bytes))
                        .onErrorResume(
                                ProblemException.class,
                                refused -> Mono.just(refuse(request, buyer, refused.problem()))));
    }

    private Mono<Reply> letIn(BuyerRequest request, BiFunction<Buyer, RateLimits.Subject, Mono<Reply>> next) {
        return tokens.buyerOf(request.bearerToken()).flatMap(buyer -> {
            RateLimits.Subject subject = limits.subject(buyer, request.peer(), request.headers());
            Problem tooOften = limits.checkLocally(subject);
            return tooOften == null ? next.apply(buyer, subject) : Mono.just(refuse(request, buyer, tooOften));
        });
    }

    /** What is answered from memory avoids Reactor's operators, which would cost as much as its checks. */
    private Mono<Reply> decide(BuyerRequest request, Buyer buyer, RateLimits.Subject subject, byte[] body) {
        if (buyer.onlySale() != null && !buyer.mayActIn(request.saleId())) {
            return Mono.just(Reply.of(OTHER_SALE));
        }
        if (request.endpoint() == Endpoint.CHALLENGE) {
            return challenges.create(request.id(), buyer);
        }
        Mono<Void> firstLease = request.endpoint() == Endpoint.PURCHASE ? shield.firstLease(request.id()) : null;
        return firstLease == null
                ? fromMemoryOrService(request, buyer, subject, body)
                : firstLease.then(Mono.defer(() -> fromMemoryOrService(request, buyer, subject, body)));
    }

    private Mono<Reply> fromMemoryOrService(
            BuyerRequest request, Buyer buyer, RateLimits.Subject subject, byte[] body) {
        Problem hopeless = switch (request.endpoint()) {
            case PURCHASE -> shield.refusalOfPurchase(request.id(), buyer.id(), body);
            case JOIN -> shield.refusalOfJoin(request.id(), buyer.id(), body);
            default -> null;
        };
        Reply known = hopeless != null
                ? refuse(request, buyer, hopeless)
                : request.endpoint() == Endpoint.OWN_PURCHASES ? noPurchases(request, buyer) : null;
        return known != null
                ? Mono.just(known)
                : calls.send(
                        requireNonNull(request.endpoint().batchRoute),
                        subject,
                        call(request, buyer, body),
                        request.headers());
    }

    private @Nullable Reply noPurchases(BuyerRequest request, Buyer buyer) {
        Lease.Newcomer newcomer = shield.newcomer(request.id(), buyer.id());
        boolean standsLikeOne = newcomer != null
                && riskOf(buyer) != BuyerRisk.BLOCKED
                && (buyer.onlySale() == null || newcomer.mayBeATestBuyer());
        if (!standsLikeOne) {
            return null;
        }
        // Any page of an empty list is the same, but a wrong query is still refused.
        new ListQuery(request.query()).afterNumber();
        return Reply.ok(requireNonNull(newcomer).ownPurchases().getBytes(UTF_8));
    }

    private Call call(BuyerRequest request, Buyer buyer, byte[] body) {
        VerifiedBuyer who = verified(request, buyer);
        return switch (request.endpoint()) {
            case PURCHASE ->
                Call.ofPurchase(request.id(), who, request.headers().apply(ForwardedRequest.IDEMPOTENCY_KEY), body);
            case OWN_PURCHASES, OWN_ORDERS -> Call.ofList(request.id(), who, request.query());
            // WeChat Pay takes a phone's payment only from the address that its checkout names.
            case CHECKOUT ->
                Call.ofBuyer(request.id(), who, body)
                        .withPayerAddress(limits.exactAddressOf(request.peer(), request.headers()));
            default -> Call.ofBuyer(request.id(), who, body);
        };
    }

    private VerifiedBuyer verified(BuyerRequest request, Buyer buyer) {
        Endpoint endpoint = request.endpoint();
        boolean withClaims = switch (endpoint) {
            case PURCHASE -> shield.mayReadClaims(request.id());
            case JOIN, OWN_PURCHASES, CHECKOUT -> true;
            default -> false;
        };
        // A rehearsal's whole crowd comes from one address.
        boolean withNetwork =
                (endpoint == Endpoint.PURCHASE || endpoint == Endpoint.ADDRESS) && buyer.onlySale() == null;
        return new VerifiedBuyer(
                buyer.id(),
                riskOf(buyer),
                buyer.onlySale() != null,
                request.header("Seckill-Challenge"),
                withClaims ? BuyerTokens.payloadOf(requireNonNull(request.bearerToken())) : null,
                withNetwork ? networks.of(requireNonNull(request.saleId()), request.peer(), request.headers()) : null);
    }

    private BuyerRisk riskOf(Buyer buyer) {
        return buyer.risk().orWorse(blocks.risk(buyer.id()));
    }

    private Reply refuse(BuyerRequest request, Buyer buyer, Problem refusal) {
        boolean counts = request.endpoint() == Endpoint.PURCHASE || request.endpoint() == Endpoint.JOIN;
        if (counts && Ids.isName(request.id())) {
            counter.count(request.id(), buyer.id(), refusal);
        }
        return Reply.of(refusal);
    }
}
