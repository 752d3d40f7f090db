package io.seckill.engine.purchase;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.line.Token;
import io.seckill.engine.redis.Decision;
import io.seckill.engine.redis.EligibilityResult;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.Transfer;
import io.seckill.engine.shard.UnitGatherer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Decides a purchase with one script, unless units have to be fetched from other shards. */
@Component
class PurchaseDecider {
    private static final Lua PURCHASE = Lua.ofBuying("purchase");
    private static final Lua CHECKOUT = Lua.ofLine("checkout");
    private static final Problem NO_LINE = Code.TOKEN_INVALID.problem(
            "This sale has no waiting line, so it takes no token. Send an Idempotency-Key instead.");
    private static final Problem TOKEN_REQUIRED =
            Code.TOKEN_REQUIRED.problem("This sale has a waiting line. Join it, and buy with the token that it gives.");
    private static final Problem TOKEN_INVALID =
            Code.TOKEN_INVALID.problem("The token was not given to this buyer in this sale.");
    private static final Problem OTHER_UNITS = Code.TOKEN_INVALID.problem("The token is for another sku or quantity.");

    private final RedisStore store;
    private final UnitGatherer gatherer;
    private final String outboxLimit;

    PurchaseDecider(RedisStore store, UnitGatherer gatherer, @Value("${seckill.outbox.limit:50000}") int outboxLimit) {
        if (outboxLimit < 1) {
            throw new SettingException("SECKILL_OUTBOX_LIMIT must be at least 1.");
        }
        this.store = store;
        this.gatherer = gatherer;
        this.outboxLimit = Integer.toString(outboxLimit);
    }

    Mono<Decision> decide(LoadedSale sale, PurchaseRequest request, EligibilityResult eligible) {
        if (sale.definition().line() != null) {
            return checkOut(sale, request, eligible);
        }
        String sku = request.item().skuIn(sale.definition());
        if (request.hasToken()) {
            return refuse(eligible, NO_LINE);
        }
        ShardKeys home = sale.home(request.buyerId());
        String orderId = OrderIds.of(sale.definition(), home.shard(), request.buyerId(), request.key());
        List<String> arguments = arguments(orderId, sku, request.item().units(), request, eligible);
        return gatherer.buy(
                        sale,
                        home,
                        sku,
                        request.item().units(),
                        gathered -> store.runTogether(PURCHASE, home, with(arguments, gathered)))
                .map(reply -> decision(sale, home, orderId, reply, eligible));
    }

    private Mono<Decision> checkOut(LoadedSale sale, PurchaseRequest request, EligibilityResult eligible) {
        Token token = request.hasToken()
                ? Token.read(sale.definition(), request.buyerId(), request.key())
                        .orElse(null)
                : null;
        if (token == null) {
            return refuse(eligible, request.hasToken() ? TOKEN_INVALID : TOKEN_REQUIRED);
        }
        String sku = request.item().sku() == null ? token.sku() : request.item().skuIn(sale.definition());
        int quantity = requireNonNullElse(request.item().quantity(), token.quantity());
        EligibilityResult checked =
                eligible.refusal() != null || (sku.equals(token.sku()) && quantity == token.quantity())
                        ? eligible
                        : EligibilityResult.refused(OTHER_UNITS);
        ShardKeys home = sale.home(request.buyerId());
        String orderId = Ids.orderId(sale.id(), token.orderHash());
        return store.runTogether(CHECKOUT, home, arguments(orderId, sku, quantity, request, checked))
                .map(reply -> decision(sale, home, orderId, reply, checked));
    }

    private List<String> arguments(
            String orderId, String sku, int quantity, PurchaseRequest request, EligibilityResult eligible) {
        List<String> arguments = new ArrayList<>(List.of(
                orderId,
                request.buyerId(),
                sku,
                Integer.toString(quantity),
                Objects.toString(request.expectedPrice(), ""),
                Integer.toString(Lease.fingerprint(request.buyerId())),
                ReservationText.tail(request.buyerId(), request.metadata()),
                outboxLimit));
        arguments.addAll(eligible.arguments());
        return arguments;
    }

    private static List<String> with(List<String> arguments, List<Transfer> gathered) {
        return gathered.isEmpty()
                ? arguments
                : Stream.concat(
                                arguments.stream(),
                                gathered.stream()
                                        .flatMap(transfer -> Stream.of(transfer.id(), Long.toString(transfer.units()))))
                        .toList();
    }

    private static Decision decision(
            LoadedSale sale, ShardKeys home, String orderId, Reply reply, EligibilityResult eligible) {
        return switch (reply.word()) {
            case "ADMITTED" -> new Decision.Unsent(sale.purchase(home, orderId, reply.value(0)), false);
            case "UNSENT" -> new Decision.Unsent(sale.purchase(home, orderId, reply.value(0)), true);
            case "SENT" -> new Decision.Sent(orderId);
            default -> new Decision.Refused(eligible.explain(reply));
        };
    }

    private static Mono<Decision> refuse(EligibilityResult eligible, Problem otherwise) {
        return Mono.just(new Decision.Refused(requireNonNullElse(eligible.refusal(), otherwise)));
    }
}
