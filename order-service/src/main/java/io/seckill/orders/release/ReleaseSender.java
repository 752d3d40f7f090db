package io.seckill.orders.release;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.job.Claim;
import io.seckill.common.plumbing.job.Job;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.orders.feed.Feed;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Tells the ledger of units that were let go. A row leaves the outbox only once Kafka has its event. */
@Component
record ReleaseSender(ReleaseMapper outbox, Feed feed, EventWriter writer, TransactionTemplate transaction) {
    private static final int BATCH = 1_000;

    @Bean
    Job sendingReleases() {
        String unfinished = "SELECT '' AS subject FROM pending_releases LIMIT 1";
        return Job.of("Sending released units to the ledger", unfinished, this::sendAll)
                .every(Duration.ofMillis(250));
    }

    private void sendAll(Claim claim) {
        int sent;
        do {
            sent = requireNonNull(transaction.execute(status -> sendBatch()));
        } while (sent == BATCH && claim.isHeld());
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
            outbox.delete(
                    Literal.list(batch.stream().map(ReleaseMapper.Pending::seq).toList()));
        }
        return batch.size();
    }
}
