package io.seckill.orders.order;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Shipping;
import io.seckill.common.wire.event.Verdict;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.rate.OrderLine;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code orders}, and the order as the API shows it.
 *
 * @param seq its place in lists; 0 until it is stored
 * @param metadata a JSON object
 * @param version the number of its latest event; 0 before its verdict
 * @param address a JSON object
 * @param refunded what has gone back of the payment that paid it
 * @param rateLines a JSON list, if its item has rates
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
        boolean test,
        int version,
        @JsonIgnore boolean restocked,
        boolean voided,
        long shippingFee,
        boolean needsAddress,
        @JsonRawValue @Nullable String address,
        long refunded,

        @JsonProperty("lines") @JsonRawValue @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String rateLines,

        long total,
        @JsonIgnore @Nullable String network) {

    public static final String SELECT = """
            SELECT seq, id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by,
                   expires_at, metadata, test, version, restocked, voided, shipping_fee, needs_address, address, refunded,
                   rate_lines, COALESCE(lines_total, quantity * unit_price) AS total, network
            FROM orders
            """;

    public static Order accepted(Purchase purchase) {
        return of(purchase, OrderStatus.ACCEPTED, null, null, Shipping.NONE);
    }

    public static Order reserved(ReservedPurchase reserved) {
        return of(
                reserved.purchase(),
                reserved.pending() ? OrderStatus.PENDING : OrderStatus.ACCEPTED,
                null,
                null,
                Shipping.NONE);
    }

    /** The time to pay counts from now, so that no backlog on the way here is taken from the buyer. */
    public static Order decided(Verdict verdict, Instant now) {
        Purchase purchase = verdict.purchase();
        Shipping shipping = requireNonNullElse(verdict.shipping(), Shipping.NONE);
        if (verdict.outcome() == Verdict.Outcome.REJECTED) {
            return of(purchase, OrderStatus.REJECTED, null, null, shipping);
        }
        if (purchase.unitPrice() == 0 && shipping.fee() == 0) {
            return of(purchase, OrderStatus.PAID, null, null, shipping);
        }
        Instant payBy = now.plusSeconds(verdict.paymentSeconds());
        return of(purchase, OrderStatus.AWAITING_PAYMENT, payBy, payBy.plusSeconds(verdict.graceSeconds()), shipping);
    }

    private static Order of(
            Purchase purchase,
            OrderStatus status,
            @Nullable Instant payBy,
            @Nullable Instant expiresAt,
            Shipping shipping) {
        List<OrderLine> lines = purchase.lines();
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
                purchase.test(),
                switch (status) {
                    case PENDING, ACCEPTED -> 0;
                    // It is created and paid in one step, which makes two events.
                    case PAID -> 2;
                    default -> 1;
                },
                false,
                false,
                shipping.fee(),
                shipping.needsAddress(),
                null,
                0,
                lines == null ? null : Json.text(lines),
                lines == null ? purchase.unitPrice() * purchase.quantity() : OrderLine.total(lines),
                purchase.network());
    }

    /** Every event but the first has the latest address. Nothing else changes after the verdict, unless the buyer is erased. */
    public Order asOf(
            OrderStatus earlierStatus, int earlierVersion, @Nullable Instant earlierPayBy, long earlierRefunded) {
        return new Order(
                seq,
                id,
                saleId,
                buyerId,
                sku,
                quantity,
                unitPrice,
                currency,
                earlierStatus,
                createdAt,
                earlierPayBy == null ? payBy : earlierPayBy,
                expiresAt,
                metadata,
                test,
                earlierVersion,
                restocked,
                voided && earlierStatus == OrderStatus.CANCELLED,
                shippingFee,
                needsAddress,
                earlierVersion > 1 ? address : null,
                earlierRefunded,
                rateLines,
                total,
                network);
    }

    boolean hasVerdict() {
        return status != OrderStatus.PENDING && status != OrderStatus.ACCEPTED;
    }

    /** As a payment or a cancel will leave it. */
    public Order after(Transition transition) {
        return asOf(transition.to, version + 1, payBy, refunded);
    }

    /** Why its units went back to the ledger. Null while it has them, and if it never had any. */
    public Release.@Nullable Reason release() {
        return Transition.releaseOf(status, restocked, voided);
    }

    /** Null unless its item has rates. */
    public @Nullable List<OrderLine> readLines() {
        return rateLines == null ? null : List.of(Json.read(rateLines, OrderLine[].class));
    }

    @JsonProperty
    public long amountDue() {
        return total() + shippingFee;
    }
}
