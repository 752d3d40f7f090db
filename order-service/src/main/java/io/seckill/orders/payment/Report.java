package io.seckill.orders.payment;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.orders.order.Order;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The shop's word that a buyer has paid. */
record Report(
        String reference,
        long amount,
        String currency,
        @Nullable Instant paidAt) {
    private static final long MAX_AMOUNT = Limits.PRICE * Limits.QUANTITY;

    static Report parse(byte @Nullable [] body) {
        Fields fields = Fields.parse(body).only("reference", "amount", "currency", "paidAt");
        return new Report(
                fields.key("reference"),
                fields.number("amount", 0, MAX_AMOUNT),
                fields.currency("currency"),
                fields.has("paidAt") ? fields.time("paidAt") : null);
    }

    /** No money moves in it. */
    static Report forTest(Order order) {
        return new Report("test-payment:" + order.id(), order.total(), order.currency(), null);
    }

    /** The row to store for a locked order. */
    Payment toPayment(Order order, Instant now, @Nullable String keyName) {
        Payment.Reason objection = objection(order);
        return new Payment(
                0,
                reference,
                order.id(),
                order.saleId(),
                amount,
                currency,
                objection == null ? Payment.Outcome.APPLIED : Payment.Outcome.REFUND_DUE,
                objection,
                paidAt,
                now,
                keyName,
                null,
                null,
                order.test());
    }

    boolean isFor(long total, String inCurrency) {
        return amount == total && currency.equals(inCurrency);
    }

    /** Null if this pays the order. Only the order's status says what is late, and no clock. */
    private Payment.@Nullable Reason objection(Order order) {
        return switch (order.status()) {
            case AWAITING_PAYMENT -> isFor(order.total(), order.currency()) ? null : Payment.Reason.WRONG_AMOUNT;
            case PAID, REFUNDED -> Payment.Reason.ALREADY_PAID;
            default -> Payment.Reason.LATE;
        };
    }
}
