package io.seckill.orders.order;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.event.Purchase;
import io.seckill.common.event.Verdict;
import io.seckill.common.json.Json;
import io.seckill.common.sale.Claim;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code orders}, and the order as the API shows it.
 *
 * @param seq its place in lists; 0 until it is stored
 * @param metadata a JSON object
 */
public record Order(
        @JsonIgnore long seq,
        String id,
        String saleId,
        String buyerId,
        String sku,
        int quantity,
        long unitPrice,
        String currency,
        OrderStatus status,
        Instant createdAt,
        @Nullable Instant payBy,
        @JsonIgnore @Nullable Instant expiresAt,
        @JsonRawValue String metadata,
        boolean test) {

    public static Order accepted(Purchase purchase) {
        return of(purchase, OrderStatus.ACCEPTED, null, null);
    }

    public static Order claimed(Claim claim) {
        return of(claim.purchase(), claim.pending() ? OrderStatus.PENDING : OrderStatus.ACCEPTED, null, null);
    }

    /** The time to pay counts from now, so that no backlog on the way here is taken from the buyer. */
    public static Order decided(Verdict verdict, Instant now) {
        Purchase purchase = verdict.purchase();
        if (verdict.outcome() == Verdict.Outcome.REJECTED) {
            return of(purchase, OrderStatus.REJECTED, null, null);
        }
        if (purchase.unitPrice() == 0) {
            return of(purchase, OrderStatus.PAID, null, null);
        }
        Instant payBy = now.plusSeconds(verdict.paymentSeconds());
        return of(purchase, OrderStatus.AWAITING_PAYMENT, payBy, payBy.plusSeconds(verdict.graceSeconds()));
    }

    private static Order of(
            Purchase purchase, OrderStatus status, @Nullable Instant payBy, @Nullable Instant expiresAt) {
        return new Order(
                0,
                purchase.orderId(),
                purchase.saleId(),
                purchase.buyerId(),
                purchase.sku(),
                purchase.quantity(),
                purchase.unitPrice(),
                purchase.currency(),
                status,
                purchase.createdAt(),
                payBy,
                expiresAt,
                Json.text(purchase.metadata()),
                purchase.test());
    }

    @JsonProperty
    public long total() {
        return unitPrice * quantity;
    }
}
