package io.seckill.engine.redis;

import io.seckill.common.wire.ledger.Reservation;
import java.util.List;
import reactor.core.publisher.Mono;

/** Finds the reservations of those orders that the shard knows. */
public record FindReservationsScript(List<String> orderIds) {
    private static final Lua LUA = Lua.ofShard("read-claims");

    public Mono<List<Reservation>> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, orderIds).map(ReservationText::all);
    }
}
