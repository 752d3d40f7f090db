package io.seckill.orders.removal;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.feed.Feed;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Removes a test sale's orders, with their payments and events. */
@Component
public record TestOrders(RemovalMapper rows, Feed feed, Journal journal, TransactionTemplate transaction) {
    /** A later sale may take the id, so it names the last order's time. */
    public record Removal(String saleId, Instant createdUpTo) {}

    /** It has no number, so that it also undoes the events that a recovery takes back once more. */
    public static final Kind<Removal> REMOVAL = new Kind<>("orders-removal", Removal.class);

    private static final Table EXTENSIONS = Table.of("extensions", "sale_id", "idempotency_key");
    private static final int BATCH = 1_000;

    /** What the next batch will remove, once Kafka knows of it. Empty if no order is left. */
    Optional<Removal> announce(String saleId) {
        Optional<Removal> removal = rows.lastOfSome(saleId, BATCH).map(last -> new Removal(saleId, last));
        feed.publish();
        journal.send(REMOVAL, removal.stream().toList());
        return removal;
    }

    /** True if there may be more. */
    boolean removeSomeTicketEvents(String saleId) {
        List<Long> orderSeqs = rows.ticketEventsAsOrderSeqs(saleId, 5 * BATCH);
        if (!orderSeqs.isEmpty()) {
            transaction.executeWithoutResult(status -> {
                rows.deleteEvents(Literal.list(orderSeqs));
                rows.deleteTicketEvents(
                        Literal.list(orderSeqs.stream().map(seq -> -seq).toList()));
            });
        }
        return orderSeqs.size() == 5 * BATCH;
    }

    /** What the sale has here apart from its orders. A later sale may take its id. */
    void removeTheRest(String saleId) {
        transaction.executeWithoutResult(status -> {
            rows.deleteExtensions(saleId);
            journal.wrote(EXTENSIONS, saleId);
            rows.deleteReconciliation(saleId);
            rows.deleteErasedMark(saleId);
        });
    }

    /** True if there may be more. */
    public boolean removeSome(Removal removal) {
        return transaction.execute(status -> {
            List<Long> seqs = rows.lockSome(removal.saleId(), removal.createdUpTo(), BATCH);
            if (!seqs.isEmpty()) {
                Literal these = Literal.list(seqs);
                rows.deleteRefunds(these);
                rows.deleteMovements(these);
                rows.deletePayments(these);
                rows.deleteCheckouts(these);
                rows.deleteShipments(these);
                rows.deleteEvents(these);
                rows.deleteOrders(these);
            }
            return seqs.size() == BATCH;
        });
    }
}
