package io.seckill.orders.feed;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the feed and the webhooks tell the shop. */
public sealed interface Event {
    long position();

    EventType type();

    String id();

    /**
     * Something happened to an order.
     *
     * @param order as it was right after the event
     * @param payment the one that the event is about, if any
     */
    record OfOrder(
            @JsonIgnore long position,
            String id,
            EventType type,
            Instant timestamp,
            String orderId,
            int version,
            Order order,
            @Nullable Money payment)
            implements Event {}

    /** A buyer's turn in a line has come, and lasts until {@code expiresAt}, or their ticket has got nothing. It never has the token. */
    record OfTicket(
            @JsonIgnore long position,
            String id,
            EventType type,
            Instant timestamp,
            String saleId,
            String buyerId,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Instant expiresAt)
            implements Event {}

    /**
     * With a {@code provider}, the engine has taken it, and pays back by itself what is owed.
     *
     * @param owed only for a failed refund or a dispute, and as it is when the event is read
     * @param dispute likewise
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Money(
            String reference,
            long amount,
            String currency,
            @Nullable String provider,
            @Nullable Long owed,
            @Nullable Disputed dispute) {}

    record Disputed(String status, long amount) {}

    static String idAt(long position) {
        return "evt_" + position;
    }
}
