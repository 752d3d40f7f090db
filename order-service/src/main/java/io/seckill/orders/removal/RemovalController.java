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
record RemovalController(RemovalMapper rows, Feed feed, TransactionTemplate transaction) {
    private static final int BATCH = 1_000;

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
