package io.seckill.engine.outbox;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.TakeOverdueScript;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The purchases in Redis that Kafka has not acknowledged yet. */
@Component
public record Outbox(RedisStore redis, PurchasePublisher publisher) {
    private static final int BATCH = 500;

    Mono<TakeOverdueScript.Batch> takeOverdue(LoadedSale sale, ShardKeys shard, Duration age) {
        return new TakeOverdueScript(age, BATCH).run(redis, sale, shard);
    }

    /** Blocks until Kafka has all that is in the outbox of a shard which has stopped selling, or throws. */
    public void flush(LoadedSale sale, ShardKeys shard) {
        TakeOverdueScript.Batch batch;
        do {
            batch = requireNonNull(takeOverdue(sale, shard, Duration.ZERO).block());
            List<CompletableFuture<Boolean>> sends = batch.purchases().stream()
                    .map(purchase -> publisher.start(shard, purchase, null))
                    .toList();
            if (!sends.stream().allMatch(CompletableFuture::join)) {
                throw Code.UNAVAILABLE.exception("Kafka does not take the purchases that are left in the outbox.");
            }
            List<String> sent =
                    batch.purchases().stream().map(Purchase::orderId).toList();
            if (!sent.isEmpty()) {
                redis.clearOutbox(shard, sent).block();
            }
        } while (batch.more());
    }
}
