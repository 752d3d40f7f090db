package io.seckill.orders.removal;

import static java.util.Objects.requireNonNull;

import io.seckill.orders.feed.Feed;
import java.util.List;
import java.util.Map;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RemovalController {
    private static final int BATCH = 1_000;

    private final RemovalMapper rows;
    private final Feed feed;
    private final TransactionTemplate transaction;

    RemovalController(RemovalMapper rows, Feed feed, TransactionTemplate transaction) {
        this.rows = rows;
        this.feed = feed;
        this.transaction = transaction;
    }

    /** Removes some of a sale's test orders with their payments and events, and answers whether there may be more. */
    @DeleteMapping("/internal/v1/sales/{saleId}/test-orders")
    Map<String, Boolean> removeSome(@PathVariable String saleId) {
        feed.publish();
        return Map.of("more", requireNonNull(transaction.execute(status -> {
            List<Long> seqs = rows.lockSome(saleId, BATCH);
            if (!seqs.isEmpty()) {
                rows.deletePayments(seqs);
                rows.deleteEvents(seqs);
                rows.deleteOrders(seqs);
            }
            return seqs.size() == BATCH;
        })));
    }
}
