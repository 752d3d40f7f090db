package io.seckill.orders.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.OrderStatus;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The feed's events after one position and up to another, as the journal has them. It can come twice. */
public record Stretch(long after, long upTo, List<Entry> events) {
    public static final Kind<Stretch> KIND = new Kind<>("events", Stretch.class);

    /** An event, with what its order's verdict does not tell. From {@code reference} to {@code test} it is the event's payment, if any. Only a ticket's has a {@code buyerId}. From {@code extras} to {@code checkout} it is the payment's too, and the last three are the order's. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Entry(
            long position,
            EventType type,
            int version,
            OrderStatus status,
            Instant occurredAt,
            String orderId,
            @Nullable Instant payBy,
            boolean restocked,
            @Nullable String reference,
            @Nullable Long amount,
            @Nullable String currency,
            @Nullable String reason,
            @Nullable Instant paidAt,
            @Nullable Instant reportedAt,
            @Nullable String reportedBy,
            @Nullable Instant refundedAt,
            @Nullable String refundedBy,
            @Nullable Boolean test,
            @Nullable Boolean voided,
            @Nullable String buyerId,
            @Nullable Long extras,
            @Nullable String provider,
            @Nullable Long discount,
            @Nullable String checkout,
            @Nullable Long refunded,
            @Nullable String address,
            @Nullable String network) {}
}
