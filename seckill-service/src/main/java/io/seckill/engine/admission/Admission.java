package io.seckill.engine.admission;

import io.seckill.common.problem.Code;
import io.seckill.common.problem.Problem;
import io.seckill.common.problem.Refusals;
import io.seckill.common.sale.Lease;
import io.seckill.common.startup.SettingException;
import io.seckill.engine.shard.Gatherer;
import io.seckill.engine.shard.Transfer;
import io.seckill.engine.store.ClaimText;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Reply;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Decides a purchase with one call to {@code purchase.lua}, unless units have to be fetched from other shards. */
@Component
class Admission {
    private static final Script PURCHASE = new Script("purchase");
    private static final Problem KEY_REUSED = Code.KEY_REUSED.problem(
            "This Idempotency-Key has bought another sku or quantity. Use a new key for a new purchase.");
    private static final Problem TOKEN_INVALID = Code.TOKEN_INVALID.problem(
            "This sale has no waiting line, so it takes no token. Send an Idempotency-Key instead.");
    private static final Problem OUTBOX_FULL =
            Code.UNAVAILABLE.problem("Too many purchases are waiting for Kafka. Send the same request again.");

    private final Store store;
    private final Gatherer gatherer;
    private final String outboxLimit;

    Admission(Store store, Gatherer gatherer, @Value("${seckill.outbox.limit:50000}") int outboxLimit) {
        if (outboxLimit < 1) {
            throw new SettingException("SECKILL_OUTBOX_LIMIT must be at least 1.");
        }
        this.store = store;
        this.gatherer = gatherer;
        this.outboxLimit = Integer.toString(outboxLimit);
    }

    Mono<Decision> decide(LoadedSale sale, PurchaseRequest request) {
        String sku = request.skuIn(sale.definition());
        if (request.hasToken()) {
            return Mono.just(new Decision.Refused(TOKEN_INVALID));
        }
        ShardKeys home = sale.home(request.buyerId());
        String orderId = OrderIds.of(sale.definition(), home.shard(), request.buyerId(), request.key());
        List<String> arguments = List.of(
                orderId,
                request.buyerId(),
                sku,
                Integer.toString(request.quantity()),
                Objects.toString(request.expectedPrice(), ""),
                Integer.toString(Lease.fingerprint(request.buyerId())),
                ClaimText.tail(request.buyerId(), request.metadata()),
                outboxLimit);
        return gatherer.buy(
                        sale,
                        home,
                        sku,
                        request.quantity(),
                        gathered -> store.run(PURCHASE, home, with(arguments, gathered)))
                .map(reply -> switch (reply.word()) {
                    case "ADMITTED" -> new Decision.Unsent(sale.purchase(home, orderId, reply.value(0)), false);
                    case "UNSENT" -> new Decision.Unsent(sale.purchase(home, orderId, reply.value(0)), true);
                    case "SENT" -> new Decision.Sent(orderId);
                    default -> new Decision.Refused(refusal(reply));
                });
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

    private static Problem limitReached(String detail, Reply reply) {
        return Code.LIMIT_REACHED
                .problem(detail)
                .with("orderIds", reply.values().subList(1, reply.values().size()));
    }

    private static Problem refusal(Reply reply) {
        return switch (reply.word()) {
            case "KEY_REUSED" -> KEY_REUSED;
            case "ENDED" -> Refusals.ENDED;
            case "PAUSED" -> Refusals.PAUSED;
            case "NOT_STARTED" -> Refusals.NOT_STARTED;
            case "OUTBOX_FULL" -> OUTBOX_FULL;
            case "LIMIT_REACHED" ->
                limitReached("This would pass the sale's limit of " + reply.value(0) + " per buyer.", reply);
            case "ABANDONED" ->
                limitReached(
                        "This buyer has let " + reply.value(0) + " purchases go, which is all that the sale allows.",
                        reply);
            case Gatherer.SHORT ->
                reply.number(0) == 0
                        ? Refusals.SOLD_OUT
                        : Code.NOT_ENOUGH_STOCK
                                .problem("Fewer units are left than asked for: " + reply.value(0) + ".")
                                .with("remaining", reply.number(0));
            case "PRICE_CHANGED" ->
                Code.PRICE_CHANGED
                        .problem("The price is " + reply.value(0) + ", not the expected one.")
                        .with("price", Long.valueOf(reply.value(0)));
            default -> throw new IllegalStateException("purchase.lua answered " + reply.word());
        };
    }
}
