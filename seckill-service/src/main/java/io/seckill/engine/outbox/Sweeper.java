package io.seckill.engine.outbox;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.LoadedSales;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.Transfers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Finishes what any copy left half done: purchases that wait in an outbox, and transfers between shards. It needs no MySQL. */
@Component
record Sweeper(LoadedSales sales, Outbox outbox, PurchasePublisher publisher, Transfers transfers) {
    private static final Logger log = LoggerFactory.getLogger(Sweeper.class);

    /** Longer than a request waits for Kafka, so that a healthy send is not doubled. */
    private static final Duration OVERDUE = Duration.ofSeconds(3);

    private static final Duration OVERDUE_TRANSFER = Duration.ofSeconds(1);
    private static final int BATCHES_PER_SHARD = 20;

    @Scheduled(fixedDelay = 1_000)
    void sweep() {
        orLater(sales.all().flatMap(this::sweep, 4).then()).block();
    }

    private Mono<Void> sweep(LoadedSale sale) {
        return sale.onEachShard(shard -> orLater(resend(sale, shard, BATCHES_PER_SHARD)))
                .then(
                        sale.shards().size() == 1
                                ? Mono.empty()
                                : orLater(transfers.finishOverdue(sale, OVERDUE_TRANSFER)));
    }

    private Mono<Void> resend(LoadedSale sale, ShardKeys shard, int batches) {
        if (batches == 0 || publisher.isFull()) {
            return Mono.empty();
        }
        return outbox.takeOverdue(sale, shard, OVERDUE).flatMap(batch -> {
            for (Purchase purchase : batch.purchases()) {
                CompletableFuture<Boolean> unused = publisher.start(shard, purchase, null);
            }
            return batch.more() ? resend(sale, shard, batches - 1) : Mono.empty();
        });
    }

    private static Mono<Void> orLater(Mono<Void> work) {
        return work.doOnError(failure -> log.debug("The next sweep tries again", failure))
                .onErrorComplete(failure -> failure instanceof ProblemException || failure instanceof ShardNotReady);
    }
}
