package io.seckill.stock.audit;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.sale.SaleView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sale's counts in all three places. {@code redis} is null for a closed sale, and while Redis cannot say. */
record SaleCounts(SaleView view, @Nullable Balance redis, LineCounts line, Balance ledger, OrderTotals orders) {
    /** What is visibly under way, in words. */
    List<String> underWay() {
        List<String> waits = new ArrayList<>();
        if (redis == null && view.state() != SaleState.CLOSED) {
            waits.add("Redis is away, or the sale is being loaded.");
        } else if (redis != null && !redis.hasCaughtUpWith(ledger)) {
            waits.add("Redis is still handing on purchases, or taking in changes.");
        }
        if (orders.unsentReleases() > 0) {
            waits.add("Units that were let go are on their way to the ledger.");
        }
        return waits;
    }

    /**
     * The view is read first, so the ledger may have moved between it and the other counts. Payments may go on
     * meanwhile, as they move no unit.
     */
    boolean showsNoMoveSince(SaleCounts earlier) {
        return view.equals(earlier.view)
                && Objects.equals(redis, earlier.redis)
                && ledger.equals(earlier.ledger)
                && orderMarks().equals(earlier.orderMarks());
    }

    private List<Long> orderMarks() {
        return List.of(orders.orders(), orders.orders("ACCEPTED"), orders.orders("CANCELLED", "EXPIRED", "REFUNDED"));
    }
}
