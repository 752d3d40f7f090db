package io.seckill.orders.order;

import io.seckill.common.wire.event.Release;
import org.jspecify.annotations.Nullable;

/** Every change that an order can go through after its verdict. */
public enum Transition {
    PAY(OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID, EventType.PAID, false, false),
    CANCEL(OrderStatus.AWAITING_PAYMENT, OrderStatus.CANCELLED, EventType.CANCELLED, false, false),
    /** The shop's cancel, which does not count against the buyer. */
    LET_GO(OrderStatus.AWAITING_PAYMENT, OrderStatus.CANCELLED, EventType.CANCELLED, true, false),
    EXPIRE(OrderStatus.AWAITING_PAYMENT, OrderStatus.EXPIRED, EventType.EXPIRED, false, false),
    REFUND(OrderStatus.PAID, OrderStatus.REFUNDED, EventType.REFUNDED, false, false),
    REFUND_AND_RESTOCK(OrderStatus.PAID, OrderStatus.REFUNDED, EventType.REFUNDED, true, false),
    RESTOCK(OrderStatus.REFUNDED, OrderStatus.REFUNDED, EventType.RESTOCKED, true, false),
    VOID_UNPAID(OrderStatus.AWAITING_PAYMENT, OrderStatus.CANCELLED, EventType.CANCELLED, false, true),
    VOID_UNPAID_AND_RESTOCK(OrderStatus.AWAITING_PAYMENT, OrderStatus.CANCELLED, EventType.CANCELLED, true, true),
    VOID_PAID(OrderStatus.PAID, OrderStatus.CANCELLED, EventType.CANCELLED, false, true),
    VOID_PAID_AND_RESTOCK(OrderStatus.PAID, OrderStatus.CANCELLED, EventType.CANCELLED, true, true);

    final OrderStatus from;
    final OrderStatus to;
    final EventType event;

    final boolean restocks;
    final boolean voids;

    Transition(OrderStatus from, OrderStatus to, EventType event, boolean restocks, boolean voids) {
        this.from = from;
        this.to = to;
        this.event = event;
        this.restocks = restocks;
        this.voids = voids;
    }

    /** Null if an order in this state keeps its units. */
    static Release.@Nullable Reason releaseOf(OrderStatus status, boolean restocked, boolean voided) {
        if (restocked) {
            return Release.Reason.REFUNDED;
        }
        return switch (status) {
            case CANCELLED -> voided ? null : Release.Reason.CANCELLED;
            case EXPIRED -> Release.Reason.EXPIRED;
            default -> null;
        };
    }
}
