package io.seckill.stock.report;

import feign.FeignException;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.SaleView;
import io.seckill.stock.sale.Sales;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sale's counts in all three places. {@code redis} is null for a closed sale, and while Redis cannot say. */
record Readings(SaleView view, @Nullable Balance redis, LineCounts line, Balance ledger, OrderTotals orders) {
    static Readings take(
            String saleId, Sales sales, Reservations reservations, RedisClient redis, OrdersClient orders) {
        SaleView view = sales.view(saleId);
        Balance inRedis;
        LineCounts line = LineCounts.NONE;
        try {
            inRedis = view.state() == SaleState.CLOSED ? null : redis.balance(saleId);
            if (inRedis != null && view.sale().hasLine()) {
                line = redis.line(saleId);
            }
        } catch (FeignException | ProblemException e) {
            inRedis = null;
        }
        return new Readings(
                view, inRedis, line, reservations.balance(saleId), orders.totals(saleId, FeignCalls.patiently()));
    }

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
    boolean showsNoMoveSince(Readings earlier) {
        return view.equals(earlier.view)
                && Objects.equals(redis, earlier.redis)
                && ledger.equals(earlier.ledger)
                && orderMarks().equals(earlier.orderMarks());
    }

    private List<Long> orderMarks() {
        return List.of(orders.orders(), orders.orders("ACCEPTED"), orders.orders("CANCELLED", "EXPIRED", "REFUNDED"));
    }
}
