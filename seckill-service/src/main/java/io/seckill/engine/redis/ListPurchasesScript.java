package io.seckill.engine.redis;

import io.seckill.common.wire.ledger.Reservation;
import java.util.List;
import reactor.core.publisher.Mono;

/** Lists a buyer's purchases, oldest first. */
public record ListPurchasesScript(String buyerId, long skip, int most) {
    private static final Lua LUA = Lua.ofShard("list-purchases");

    public Mono<List<Reservation>> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, buyerId, skip, most).map(ReservationText::all);
    }
}
