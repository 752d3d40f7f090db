package io.seckill.engine.reservation;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import reactor.core.publisher.Mono;

/** Finds the reservations of those orders that the shard knows. */
record FindReservationsScript(List<String> orderIds) {
    private static final Lua LUA = Lua.ofShard("read-claims");

    public Mono<List<Reservation>> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, orderIds).map(ReservationText::all);
    }
}
