package io.seckill.orders.order;

import com.fasterxml.jackson.annotation.JsonValue;

/** What the shop is told about an order. The constants' names are stored. */
public enum EventType {
    CREATED("order.created"),
    PAID("order.paid"),
    CANCELLED("order.cancelled"),
    EXPIRED("order.expired"),
    REJECTED("order.rejected"),
    REFUNDED("order.refunded"),
    REFUND_DUE("payment.refund_due"),
    /** A payment that was owed has been paid back. It is only for Kafka, and the shop is not told. */
    PAID_BACK("payment.paid_back");

    private final String label;

    EventType(String label) {
        this.label = label;
    }

    @JsonValue
    public String label() {
        return label;
    }
}
