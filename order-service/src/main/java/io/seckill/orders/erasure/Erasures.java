package io.seckill.orders.erasure;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Replaces a buyer's id in each order by one of that order's own, and empties its metadata, address and network. Events and exports read the orders. */
@Component
public record Erasures(ErasureMapper rows, Journal journal, TransactionTemplate transaction) {
    private static final int BATCH = 1_000;

    void erase(String buyerId, Erasure erasure) {
        transaction.executeWithoutResult(status -> {
            rows.insertUnlessKnown(erasure);
            journal.wrote(ErasureMapper.TABLE, erasure.buyerHash());
            apply(buyerId, erasure.erasedAt());
        });
    }

    private void apply(String buyerId, Instant upTo) {
        eraseOrders(rows.ordersOf(buyerId, upTo));
        rows.eraseTicketEventsOf(buyerId);
    }

    /** For the tickets' events that the caller's transaction has just stored, whose buyers may have been erased on their way. */
    public void repeatFor(List<String> buyerIds, Instant since) {
        Map<String, String> byHash = buyerIds.stream().distinct().collect(Collectors.toMap(Erasure::hashOf, id -> id));
        rows.erasedSince(Literal.list(byHash.keySet()), Literal.of(since))
                .forEach(hash -> rows.eraseTicketEventsOf(requireNonNull(byHash.get(hash))));
    }

    /** Leaves the orders that are unpaid or have a refund due to a later call. */
    void eraseBuyersOf(String saleId) {
        if (rows.isErased(saleId)) {
            return;
        }
        boolean all = true;
        for (List<ErasureMapper.OfSale> page = rows.ordersIn(saleId, 0, BATCH);
                !page.isEmpty();
                page = rows.ordersIn(saleId, page.get(page.size() - 1).seq(), BATCH)) {
            all &= page.stream().allMatch(ErasureMapper.OfSale::settled);
            eraseOrders(page.stream()
                    .filter(ErasureMapper.OfSale::settled)
                    .map(ErasureMapper.OfSale::seq)
                    .toList());
        }
        int erased;
        do {
            erased = rows.eraseTicketEventsIn(saleId, 10 * BATCH);
        } while (erased > 0);
        if (all) {
            rows.markErased(saleId);
        }
    }

    private void eraseOrders(List<Long> seqs) {
        if (!seqs.isEmpty()) {
            rows.eraseOrders(Literal.list(seqs));
        }
    }

    /** At a recovery's end, when the orders are all back. */
    public void applyTakenBack() {
        if (rows.hasUnapplied()) {
            rows.unapplied().forEach(found -> apply(found.buyerId(), found.erasedAt()));
            rows.markApplied();
        }
    }
}
