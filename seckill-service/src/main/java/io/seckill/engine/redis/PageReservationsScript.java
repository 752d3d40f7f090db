package io.seckill.engine.redis;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.Page;
import reactor.core.publisher.Mono;

/** Reads about a thousand of a shard's reservations. The first cursor is 0. */
public record PageReservationsScript(String cursor) {
    private static final Lua LUA = Lua.ofShard("scan-claims");

    public Mono<Page<Reservation>> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, cursor)
                .map(reply -> new Page<>(ReservationText.all(reply), reply.is("0") ? null : reply.word()));
    }
}
