package io.seckill.orders.release;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.orders.feed.Feed;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Tells the ledger of units that were let go. A row leaves the outbox only once Kafka has its event. */
@Component
record ReleaseSender(ReleaseMapper outbox, Feed feed, EventWriter writer, TransactionTemplate transaction) {
    private static final int BATCH = 1_000;

    private static final RetriedTask TASK = new RetriedTask("Sending released units to the ledger");

    @Scheduled(fixedDelay = 200)
    void run() {
        TASK.drain(() -> outbox.hasPending() && requireNonNull(transaction.execute(status -> sendBatch())) == BATCH);
    }

    private int sendBatch() {
        List<ReleaseMapper.Pending> batch = outbox.lockPending(BATCH);
        if (!batch.isEmpty()) {
            // Otherwise a restore could bring back an order whose units are sold again.
            if (!feed.awaitPublished()) {
                throw Code.UNAVAILABLE.exception("Kafka does not have the orders' events yet.");
            }
            writer.writeAll(batch.stream()
                    .map(row -> new Release(row.orderId(), row.saleId(), row.buyerId(), row.reason()))
                    .map(release -> EventWriter.recordOf(Topics.RELEASES, release.eventKey(), release, null))
                    .toList());
            outbox.delete(batch);
        }
        return batch.size();
    }
}
