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
import io.seckill.engine.sale.ExpectedCost;
import io.seckill.engine.shard.Transfer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/**
 * Decides a purchase in one shard: replays a known order, or checks the time, the buyer's limit and the stock, reserves
 * the units, and puts the purchase in the outbox.
 *
 * @param outboxLimit the most purchases that may wait for Kafka in the shard
 */
record PurchaseScript(
        String orderId,
        String buyerId,
        String sku,
        int quantity,
        ExpectedCost expected,
        Map<String, String> metadata,
        EligibilityResult eligible,
        int outboxLimit) {
    private static final Lua LUA = Lua.ofBuying("purchase");

    /** The shard first takes in the units that were gathered for it from other shards. */
    public Mono<Decision> run(RedisStore redis, LoadedSale sale, ShardKeys shard, List<Transfer> gathered) {
        List<?> transfers =
                gathered.stream().map(each -> List.of(each.id(), each.units())).toList();
        return redis.runTogether(LUA, shard, arguments(sale), transfers).map(reply -> decision(reply, sale, shard));
    }

    List<?> arguments(LoadedSale sale) {
        return Arrays.asList(
                orderId,
                buyerId,
                sku,
                quantity,
                Lease.fingerprint(buyerId),
                ReservationText.tail(buyerId, eligible.person(), metadata),
                outboxLimit,
                eligible.refusal() == null ? "" : "1",
                eligible.proofId(),
                expected.arguments(sale));
    }

    Decision decision(Reply reply, LoadedSale sale, ShardKeys shard) {
        return switch (reply.word()) {
            case "ADMITTED", "UNSENT" ->
                new Decision.Unsent(
                        ReservationText.purchase(orderId, reply.text(), sale.definition(), shard), reply.is("UNSENT"));
            case "SENT" -> new Decision.Sent(orderId);
            default -> new Decision.Refused(ScriptRefusals.of(reply, eligible));
        };
    }
}
