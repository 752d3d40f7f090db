package io.seckill.engine.handoff;

import static java.util.Objects.requireNonNull;

import io.seckill.common.event.Purchase;
import io.seckill.common.problem.ProblemException;
import io.seckill.engine.sale.Catalog;
import io.seckill.engine.store.LoadedSale;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends again whatever has been in an outbox for too long, whichever copy put it there. */
@Component
class Sweeper {
    private static final Logger log = LoggerFactory.getLogger(Sweeper.class);

    /** Longer than a request waits for Kafka, so that a healthy send is not doubled. */
    private static final Duration OVERDUE = Duration.ofSeconds(3);

    private static final int BATCH = 500;
    private static final int BATCHES_PER_SALE = 20;

    private final Catalog catalog;
    private final Outbox outbox;
    private final Handoff handoff;

    Sweeper(Catalog catalog, Outbox outbox, Handoff handoff) {
        this.catalog = catalog;
        this.outbox = outbox;
        this.handoff = handoff;
    }

    @Scheduled(fixedDelay = 1_000)
    void sweep() {
        try {
            catalog.loadedSales().toIterable().forEach(this::sweep);
        } catch (ProblemException e) {
            log.debug("Redis is away; the next sweep tries again", e);
        }
    }

    private void sweep(LoadedSale sale) {
        for (int batch = 0; batch < BATCHES_PER_SALE && !handoff.isFull(); batch++) {
            List<Purchase> overdue =
                    requireNonNull(outbox.takeOverdue(sale, OVERDUE, BATCH).block());
            for (Purchase purchase : overdue) {
                CompletableFuture<Boolean> unused = handoff.start(sale.keys(), purchase);
            }
            if (overdue.size() < BATCH) {
                return;
            }
        }
    }
}
