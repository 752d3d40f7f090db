package io.seckill.engine.purchase;

import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.eligibility.ScriptRefusals;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.shard.Transfer;
import java.util.Arrays;
import java.util.List;
import reactor.core.publisher.Mono;

/**
 * Decides a purchase in one shard: replays a known order, or checks the time, the buyer's limit and the stock, reserves
 * the units, and puts the purchase in the outbox.
 *
 * @param outboxLimit the most purchases that may wait for Kafka in the shard
 */
record PurchaseScript(
        String orderId,
        String sku,
        int quantity,
        PurchaseRequest request,
        EligibilityResult eligible,
        int outboxLimit) {
    private static final Lua LUA = Lua.ofBuying("purchase");
    private static final Lua CHECKOUT = Lua.ofLiveLine("checkout");

    /** The shard first takes in the units that were gathered for it from other shards. */
    public Mono<Decision> run(RedisStore redis, LoadedSale sale, ShardKeys shard, List<Transfer> gathered) {
        List<?> transfers =
                gathered.stream().map(each -> List.of(each.id(), each.units())).toList();
        return redis.runTogether(LUA, shard, arguments(), transfers).map(reply -> decision(reply, sale, shard));
    }

    /** The same with a token, which holds the units. */
    Mono<Decision> checkOut(RedisStore redis, LoadedSale sale) {
        return redis.runOnLine(CHECKOUT, sale.first(), arguments()).map(reply -> decision(reply, sale, sale.first()));
    }

    private List<?> arguments() {
        return Arrays.asList(
                orderId,
                request.buyerId(),
                sku,
                quantity,
                Lease.fingerprint(request.buyerId()),
                ReservationText.tail(
                        request.buyerId(),
                        eligible.person(),
                        request.network(),
                        request.order().metadata()),
                outboxLimit,
                eligible.refusal() == null ? "" : "1",
                eligible.proofId(),
                request.order().expectedPrice(),
                request.order().expectedAmount(),
                request.order().rates());
    }

    private Decision decision(Reply reply, LoadedSale sale, ShardKeys shard) {
        return switch (reply.word()) {
            case "ADMITTED", "UNSENT" ->
                new Decision.Unsent(
                        ReservationText.purchase(orderId, reply.text(), sale.definition(), shard), reply.is("UNSENT"));
            case "SENT" -> new Decision.Sent(orderId);
            default -> new Decision.Refused(ScriptRefusals.of(reply, eligible));
        };
    }
}
