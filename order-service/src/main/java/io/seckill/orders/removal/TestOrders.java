package io.seckill.orders.removal;

import io.seckill.orders.feed.Feed;
import io.seckill.orders.feed.JournalRecord;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Removes a test sale's orders, with their payments and events. */
@Component
public class TestOrders {
    private static final int BATCH = 1_000;

    private final RemovalMapper rows;
    private final Feed feed;

    TestOrders(RemovalMapper rows, Feed feed) {
        this.rows = rows;
        this.feed = feed;
    }

    /** What the next batch will remove, once Kafka knows of it. Empty if no order is left. */
    Optional<JournalRecord.Removal> announce(String saleId) {
        Optional<JournalRecord.Removal> removal =
                rows.lastOfSome(saleId, BATCH).map(last -> new JournalRecord.Removal(saleId, last));
        removal.ifPresent(feed::publishRemoval);
        return removal;
    }

    /** What the sale has here apart from its orders. A later sale may take its id. */
    void removeTheRest(String saleId) {
        rows.deleteAdmissions(saleId);
        rows.deleteExtensions(saleId);
        rows.deleteReconciliation(saleId);
        rows.deleteErasedMark(saleId);
    }

    /** True if there may be more. */
    @Transactional
    public boolean removeSome(JournalRecord.Removal removal) {
        List<Long> seqs = rows.lockSome(removal.saleId(), removal.createdUpTo(), BATCH);
        if (!seqs.isEmpty()) {
            rows.deleteRefunds(seqs);
            rows.deleteMovements(seqs);
            rows.deletePayments(seqs);
            rows.deleteEvents(seqs);
            rows.deleteOrders(seqs);
        }
        return seqs.size() == BATCH;
    }
}
