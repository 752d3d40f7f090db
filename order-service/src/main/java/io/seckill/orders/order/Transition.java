package io.seckill.orders.order;

import io.seckill.common.wire.event.Release;
import org.jspecify.annotations.Nullable;

/** Every change that an order can go through after its verdict. */
public enum Transition {
    PAY(OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID, EventType.PAID, null),
    CANCEL(OrderStatus.AWAITING_PAYMENT, OrderStatus.CANCELLED, EventType.CANCELLED, Release.Reason.CANCELLED),
    EXPIRE(OrderStatus.AWAITING_PAYMENT, OrderStatus.EXPIRED, EventType.EXPIRED, Release.Reason.EXPIRED),
    REFUND(OrderStatus.PAID, OrderStatus.REFUNDED, EventType.REFUNDED, null),
    REFUND_AND_RESTOCK(OrderStatus.PAID, OrderStatus.REFUNDED, EventType.REFUNDED, Release.Reason.REFUNDED);

    final OrderStatus from;
    final OrderStatus to;
    final EventType event;

    /** Null if the order keeps its units. */
    final Release.@Nullable Reason release;

    Transition(OrderStatus from, OrderStatus to, EventType event, Release.@Nullable Reason release) {
        this.from = from;
        this.to = to;
        this.event = event;
        this.release = release;
    }
}
