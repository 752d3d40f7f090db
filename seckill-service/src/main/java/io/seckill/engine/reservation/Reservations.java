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
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads purchases from Redis, which knows them before any table does. */
@Component
class Reservations {
    private static final Lua READ_CLAIM = new Lua("read-claim");
    private static final Lua READ_CLAIMS = new Lua("read-claims");
    private static final Lua SCAN_CLAIMS = new Lua("scan-claims");
    private static final Lua LIST_PURCHASES = new Lua("list-purchases");

    private final RedisStore store;

    Reservations(RedisStore store) {
        this.store = store;
    }

    Mono<ReservedPurchase> find(LoadedSale sale, String orderId) {
        ShardKeys shard = sale.shardOf(orderId);
        return store.run(READ_CLAIM, shard, List.of(orderId))
                .filter(reply -> !reply.word().equals("UNKNOWN"))
                .map(reply -> new ReservedPurchase(
                        sale.purchase(shard, orderId, reply.value(0)),
                        reply.word().equals("UNSENT")));
    }

    Mono<List<Reservation>> findAll(LoadedSale sale, List<String> orderIds) {
        return Flux.fromIterable(orderIds.stream()
                        .collect(Collectors.groupingBy(sale::shardOf))
                        .entrySet())
                .flatMap(entry -> store.run(READ_CLAIMS, entry.getKey(), entry.getValue()))
                .flatMapIterable(reply -> reply.pairs(ReservationText::reservation))
                .collectList();
    }

    /** A cursor is a shard, a dash, and Redis's own cursor. */
    Mono<Page<Reservation>> page(LoadedSale sale, String cursor) {
        String[] parts = cursor.split("-", 2);
        int shard = Integer.parseInt(parts[0]);
        return store.run(SCAN_CLAIMS, sale.shards().get(shard), List.of(parts[1]))
                .map(reply -> {
                    int next = reply.word().equals("0") ? shard + 1 : shard;
                    return new Page<>(
                            reply.pairs(ReservationText::reservation),
                            next < sale.shards().size() ? next + "-" + reply.word() : null);
                });
    }

    Mono<List<Reservation>> ofBuyer(LoadedSale sale, String buyerId, long skip, int most) {
        return store.run(
                        LIST_PURCHASES,
                        sale.home(buyerId),
                        List.of(buyerId, Long.toString(skip), Integer.toString(most)))
                .map(reply -> reply.pairs(ReservationText::reservation));
    }
}
