package io.seckill.engine.reservation;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads reservations from Redis, which knows them before any table does. */
@Component
record Reservations(RedisStore redis) {
    private static final Lua FIND = Lua.ofShard("read-claims");
    private static final Lua SCAN = Lua.ofShard("scan-claims");

    private record Found(String orderId, String text, boolean unsent) {}

    Mono<ReservedPurchase> find(LoadedSale sale, String orderId) {
        ShardKeys shard = sale.shardOf(orderId);
        return findIn(shard, List.of(orderId))
                .next()
                .map(found -> new ReservedPurchase(
                        ReservationText.purchase(orderId, found.text(), sale.definition(), shard), found.unsent()));
    }

    Mono<List<Reservation>> findAll(LoadedSale sale, List<String> orderIds) {
        Map<ShardKeys, List<String>> byShard = orderIds.stream().collect(Collectors.groupingBy(sale::shardOf));
        return Flux.fromIterable(byShard.entrySet())
                .flatMap(ids -> findIn(ids.getKey(), ids.getValue()))
                .map(found -> ReservationText.read(found.orderId(), found.text()))
                .collectList();
    }

    private Flux<Found> findIn(ShardKeys shard, List<String> orderIds) {
        return redis.run(FIND, shard, orderIds)
                .flatMapIterable(reply -> reply.rest(
                        () -> new Found(reply.text(), reply.text(), reply.text().equals("UNSENT"))));
    }

    /** A cursor is a shard, a dash, and Redis's own cursor. */
    Mono<Page<Reservation>> page(LoadedSale sale, String cursor) {
        String[] parts = cursor.split("-", 2);
        int shard = Integer.parseInt(parts[0]);
        String nextShard = shard + 1 < sale.shards().size() ? (shard + 1) + "-0" : null;
        return redis.run(SCAN, sale.shards().get(shard), parts[1])
                .map(reply ->
                        new Page<>(ReservationText.all(reply), reply.is("0") ? nextShard : shard + "-" + reply.word()));
    }
}
