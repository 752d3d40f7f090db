package io.seckill.stock.ledger;

import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.rate.OrderLine;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row of the table {@code holds}: the ledger's decision on one purchase. */
record ReservationRow(
        String orderId,
        String saleId,
        String buyerId,
        String sku,
        int quantity,
        long unitPrice,
        long generation,
        ReservationState state,
        @Nullable String reason,
        Instant purchasedAt,
        @Nullable String person,
        @Nullable String rateLines) {

    static ReservationRow of(Purchase purchase, @Nullable String rejection) {
        return new ReservationRow(
                purchase.orderId(),
                purchase.saleId(),
                purchase.buyerId(),
                purchase.sku(),
                purchase.quantity(),
                purchase.unitPrice(),
                purchase.generation(),
                rejection == null ? ReservationState.HELD : ReservationState.REJECTED,
                rejection,
                purchase.createdAt(),
                purchase.person(),
                OrderLine.text(purchase.lines()));
    }

    /**
     * The verdict for any delivery of this order id. After Redis lost data, one id can arrive again with another item,
     * so what was bought comes from this row and not from the delivery.
     */
    Verdict verdict(Purchase delivered, LockedSale sale) {
        Purchase decided = new Purchase(
                orderId,
                saleId,
                buyerId,
                sku,
                quantity,
                unitPrice,
                delivered.currency(),
                purchasedAt,
                Erasure.isErased(buyerId) ? Map.of() : delivered.metadata(),
                delivered.test(),
                delivered.shard(),
                generation,
                person,
                delivered.agreedShippingFee(),
                Objects.equals(rateLines, OrderLine.text(delivered.lines()))
                        ? delivered.lines()
                        : OrderLine.read(rateLines, null),
                Erasure.isErased(buyerId) ? null : delivered.network());
        return new Verdict(
                decided,
                state == ReservationState.REJECTED ? Verdict.Outcome.REJECTED : Verdict.Outcome.HELD,
                reason,
                sale.terms().paymentSeconds(),
                sale.terms().graceSeconds(),
                sale.shippingOf(delivered));
    }
}
