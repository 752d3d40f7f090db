package io.seckill.orders.webhook;

import io.seckill.orders.order.EventType;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** A row of {@code webhooks}. */
record Receiver(
        String id,
        String url,
        String secret,
        long queuedTo,
        Instant createdAt,
        String createdBy,
        boolean disabled,
        String types) {
    /** What it has asked for. */
    Set<EventType> wanted() {
        return EventType.named(List.of(types.split(",", -1)), IllegalStateException::new);
    }
}
