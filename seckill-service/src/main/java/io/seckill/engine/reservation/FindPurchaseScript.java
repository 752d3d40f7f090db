package io.seckill.engine.reservation;

import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Finds one purchase, or nothing. */
record FindPurchaseScript(String orderId) {
    private static final Lua LUA = Lua.ofShard("read-claim");

    public Mono<ReservedPurchase> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.run(LUA, shard, orderId)
                .filter(reply -> !reply.is("UNKNOWN"))
                .map(reply -> new ReservedPurchase(
                        ReservationText.purchase(orderId, reply.text(), sale.definition(), shard), reply.is("UNSENT")));
    }
}
