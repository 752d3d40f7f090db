package io.seckill.engine.claim;

import io.seckill.common.ledger.Holding;
import io.seckill.common.request.Page;
import io.seckill.common.sale.Claim;
import io.seckill.engine.store.ClaimText;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.Store;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads purchases from Redis, which knows them before any table does. */
@Component
class Claims {
    private static final Script READ_CLAIM = new Script("read-claim");
    private static final Script READ_CLAIMS = new Script("read-claims");
    private static final Script SCAN_CLAIMS = new Script("scan-claims");
    private static final Script LIST_PURCHASES = new Script("list-purchases");

    private final Store store;

    Claims(Store store) {
        this.store = store;
    }

    Mono<Claim> find(LoadedSale sale, String orderId) {
        ShardKeys shard = sale.shardOf(orderId);
        return store.run(READ_CLAIM, shard, List.of(orderId))
                .filter(reply -> !reply.word().equals("UNKNOWN"))
                .map(reply -> new Claim(
                        sale.purchase(shard, orderId, reply.value(0)),
                        reply.word().equals("UNSENT")));
    }

    Mono<List<Holding>> findAll(LoadedSale sale, List<String> orderIds) {
        return Flux.fromIterable(orderIds.stream()
                        .collect(Collectors.groupingBy(sale::shardOf))
                        .entrySet())
                .flatMap(entry -> store.run(READ_CLAIMS, entry.getKey(), entry.getValue()))
                .flatMapIterable(reply -> reply.pairs(ClaimText::holding))
                .collectList();
    }

    /** A cursor is a shard, a dash, and Redis's own cursor. */
    Mono<Page<Holding>> page(LoadedSale sale, String cursor) {
        String[] parts = cursor.split("-", 2);
        int shard = Integer.parseInt(parts[0]);
        return store.run(SCAN_CLAIMS, sale.shards().get(shard), List.of(parts[1]))
                .map(reply -> {
                    int next = reply.word().equals("0") ? shard + 1 : shard;
                    return new Page<>(
                            reply.pairs(ClaimText::holding),
                            next < sale.shards().size() ? next + "-" + reply.word() : null);
                });
    }

    Mono<List<Holding>> ofBuyer(LoadedSale sale, String buyerId, long skip, int most) {
        return store.run(
                        LIST_PURCHASES,
                        sale.home(buyerId),
                        List.of(buyerId, Long.toString(skip), Integer.toString(most)))
                .map(reply -> reply.pairs(ClaimText::holding));
    }
}
