package io.seckill.engine.outbox;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

@Component
public class Outbox {
    private static final Lua TAKE_OVERDUE = new Lua("take-overdue");
    private static final int BATCH = 500;

    record Batch(List<Purchase> purchases, boolean more) {}

    private final RedisStore store;
    private final PurchasePublisher publisher;

    Outbox(RedisStore store, PurchasePublisher publisher) {
        this.store = store;
        this.publisher = publisher;
    }

    Mono<Batch> takeOverdue(LoadedSale sale, ShardKeys shard, Duration age) {
        return store.run(TAKE_OVERDUE, shard, List.of(Long.toString(age.toMillis()), Integer.toString(BATCH)))
                .map(reply ->
                        new Batch(sale.purchases(shard, reply), reply.word().equals("MORE")));
    }

    /** Blocks until Kafka has all that is in the outbox of a shard which has stopped selling, or throws. */
    public void flush(LoadedSale sale, ShardKeys shard) {
        Batch batch;
        do {
            batch = requireNonNull(takeOverdue(sale, shard, Duration.ZERO).block());
            List<CompletableFuture<Boolean>> sends = batch.purchases().stream()
                    .map(purchase -> publisher.start(shard, purchase, null))
                    .toList();
            if (!sends.stream().allMatch(CompletableFuture::join)) {
                throw Code.UNAVAILABLE.exception("Kafka does not take the purchases that are left in the outbox.");
            }
            if (!sends.isEmpty()) {
                store.clearOutbox(
                                shard,
                                batch.purchases().stream()
                                        .map(Purchase::orderId)
                                        .toList())
                        .block();
            }
        } while (batch.more());
    }
}
