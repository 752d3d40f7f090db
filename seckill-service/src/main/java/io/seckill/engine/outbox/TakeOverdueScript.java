package io.seckill.engine.outbox;

import io.seckill.common.wire.event.Purchase;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** Hands out purchases that have waited in the outbox for this long, and restarts their wait. */
public record TakeOverdueScript(Duration age, int most) {
    private static final Lua LUA = Lua.ofShard("take-overdue");

    public Mono<Overdue<Purchase>> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.run(LUA, shard, age.toMillis(), most)
                .map(reply -> new Overdue<>(
                        reply.rest(
                                () -> ReservationText.purchase(reply.text(), reply.text(), sale.definition(), shard)),
                        reply.is("MORE")));
    }
}
