package io.seckill.orders.order;

public enum OrderStatus {
    /** Redis has reserved the units, and Kafka has not acknowledged the purchase yet. Never stored. */
    PENDING,
    /** Kafka has the purchase, and the ledger's verdict is still to come. */
    ACCEPTED,
    AWAITING_PAYMENT,
    PAID,
    CANCELLED,
    EXPIRED,
    REJECTED,
    REFUNDED
}
