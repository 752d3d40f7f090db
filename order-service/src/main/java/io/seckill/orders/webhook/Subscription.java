package io.seckill.orders.webhook;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.orders.order.EventType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events that an address gets. They are null while it has no webhook. */
record Subscription(@Nullable Set<EventType> types) {
    static final Subscription NONE = new Subscription(null);

    /** These types, or those that the body names. */
    Subscription with(Fields body) {
        if (!body.has("types")) {
            return body.mentions("types") ? NONE : this;
        }
        return new Subscription(
                EventType.named(body.texts("types", Limits.PAGE_SIZE), complaint -> body.invalid("types", complaint)));
    }
}
