package io.seckill.engine.reservation;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads reservations from Redis, which knows them before any table does. */
@Component
record Reservations(RedisStore redis) {
    Mono<ReservedPurchase> find(LoadedSale sale, String orderId) {
        return new FindPurchaseScript(orderId).run(redis, sale, sale.shardOf(orderId));
    }

    Mono<List<Reservation>> findAll(LoadedSale sale, List<String> orderIds) {
        Map<ShardKeys, List<String>> byShard = orderIds.stream().collect(Collectors.groupingBy(sale::shardOf));
        return Flux.fromIterable(byShard.entrySet())
                .flatMap(ids -> new FindReservationsScript(ids.getValue()).run(redis, ids.getKey()))
                .flatMapIterable(found -> found)
                .collectList();
    }

    /** A cursor is a shard, a dash, and Redis's own cursor. */
    Mono<Page<Reservation>> page(LoadedSale sale, String cursor) {
        String[] parts = cursor.split("-", 2);
        int shard = Integer.parseInt(parts[0]);
        String nextShard = shard + 1 < sale.shards().size() ? (shard + 1) + "-0" : null;
        return new PageReservationsScript(parts[1])
                .run(redis, sale.shards().get(shard))
                .map(page -> new Page<>(page.items(), page.next() == null ? nextShard : shard + "-" + page.next()));
    }

    Mono<ListPurchasesScript.Holdings> ofBuyer(
            LoadedSale sale, String buyerId, @Nullable String person, long skip, int most) {
        return new ListPurchasesScript(buyerId, person, skip, most).run(redis, sale);
    }
}
