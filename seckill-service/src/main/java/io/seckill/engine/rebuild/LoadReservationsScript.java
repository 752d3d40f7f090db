package io.seckill.engine.rebuild;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives a stamped shard a page of the ledger's reservations, each buyer's oldest first. */
record LoadReservationsScript(List<Reservation> page) {
    private static final Lua LUA = Lua.ofBuying("load-holds");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        List<?> rows = page.stream()
                .map(row -> List.of(
                        row.orderId(), row.buyerId(), Lease.fingerprint(row.buyerId()), ReservationText.of(row)))
                .toList();
        return redis.run(LUA, shard, rows).then();
    }
}
