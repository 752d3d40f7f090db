package io.seckill.stock.report;

import io.seckill.common.wire.ledger.OrderTotals;
import io.seckill.common.wire.report.Suspects;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a drop went. The OpenAPI file says what each field counts. */
record Report(
        String saleId,
        Instant createdAt,
        Funnel funnel,
        List<Item> items,
        Money money,
        long seriesSeconds,
        List<Series.Point> series,
        List<Suspects> suspects,
        boolean moreSuspects) {

    record Funnel(
            long joined,
            long admitted,
            long ordered,
            long paid,
            long unpaid,
            long expired,
            long cancelled,
            long voided,
            long refunded,
            long rejected,
            Map<String, Long> refusals) {
        static Funnel of(long joined, long admitted, OrderTotals totals, Map<String, Long> refusals) {
            long voided = totals.groups().stream()
                    .filter(OrderTotals.Group::voided)
                    .mapToLong(OrderTotals.Group::orders)
                    .sum();
            return new Funnel(
                    joined,
                    admitted,
                    totals.orders(),
                    totals.orders("PAID"),
                    totals.orders("ACCEPTED", "AWAITING_PAYMENT"),
                    totals.orders("EXPIRED"),
                    totals.orders("CANCELLED") - voided,
                    voided,
                    totals.orders("REFUNDED"),
                    totals.orders("REJECTED"),
                    refusals);
        }
    }

    record Item(
            String sku,
            int stock,
            long wanted,
            long wantedAsAlternative,
            long paid,
            BigInteger revenue,
            @Nullable Instant soldOutAt) {}

    record Money(String currency, BigInteger revenue, BigInteger net, BigInteger owed) {
        static Money of(OrderTotals totals, String currency) {
            OrderTotals.Money moved = totals.moneyIn(currency);
            return new Money(currency, totals.revenue(), moved.net(), moved.owed());
        }
    }
}
