package io.seckill.orders.erasure;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Replaces a buyer's id in each order by one of that order's own, and empties its metadata and address. Events and exports read the orders. */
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
        rows.eraseAdmissionsOf(buyerId);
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
            erased = rows.eraseAdmissionsIn(saleId, 10 * BATCH);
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
