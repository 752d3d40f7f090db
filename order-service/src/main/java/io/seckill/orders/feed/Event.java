package io.seckill.orders.feed;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What the feed and the webhooks tell the shop.
 *
 * @param order as it was right after the event
 * @param payment the one that the event is about, if any
 */
public record Event(
        @JsonIgnore long position,
        String id,
        EventType type,
        Instant timestamp,
        String orderId,
        int version,
        Order order,
        @Nullable Money payment) {
    public record Money(String reference, long amount, String currency) {}

    public static String idAt(long position) {
        return "evt_" + position;
    }
}
