package io.seckill.engine.reservation;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import reactor.core.publisher.Mono;

/** Reads about a thousand of a shard's reservations. The first cursor is 0. */
record PageReservationsScript(String cursor) {
    private static final Lua LUA = Lua.ofShard("scan-claims");

    public Mono<Page<Reservation>> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, cursor)
                .map(reply -> new Page<>(ReservationText.all(reply), reply.is("0") ? null : reply.word()));
    }
}
