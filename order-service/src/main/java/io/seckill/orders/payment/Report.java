package io.seckill.orders.payment;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.orders.order.Order;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The shop's or a provider's word that a buyer has paid.
 *
 * @param checkoutLost the checkout that it was made through is not stored, so it pays no order
 */
public record Report(
        String reference,
        long amount,
        String currency,
        @Nullable Instant paidAt,
        long extras,
        long discount,
        @Nullable String checkout,
        @Nullable String provider,
        boolean checkoutLost) {
    static final long MAX_AMOUNT = 2 * Limits.PRICE * Limits.QUANTITY;

    static Report parse(byte @Nullable [] body) {
        Fields fields =
                Fields.parse(body).only("reference", "amount", "currency", "paidAt", "extras", "discount", "checkout");
        String reference = fields.key("reference");
        long amount = fields.number("amount", 0, MAX_AMOUNT);
        return new Report(
                reference,
                amount,
                fields.currencyInEitherCase("currency"),
                fields.has("paidAt") ? fields.time("paidAt") : null,
                fields.has("extras") ? fields.number("extras", 0, amount) : 0,
                fields.has("discount") ? fields.number("discount", 0, MAX_AMOUNT) : 0,
                fields.has("checkout") ? fields.key("checkout") : null,
                null,
                false);
    }

    /** No money moves in it. */
    static Report forTest(Order order) {
        return new Report(
                "test-payment:" + order.id(), order.amountDue(), order.currency(), null, 0, 0, null, null, false);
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
                order.test(),
                extras,
                discount,
                checkout,
                provider,
                0,
                objection == null ? 0 : amount,
                null,
                0);
    }

    /** Null if this pays the order. Only the order's status says what is late, and no clock. */
    private Payment.@Nullable Reason objection(Order order) {
        return switch (order.status()) {
            case AWAITING_PAYMENT -> {
                if (amount - extras + discount != order.amountDue() || !currency.equals(order.currency())) {
                    yield Payment.Reason.WRONG_AMOUNT;
                }
                yield checkoutLost ? Payment.Reason.CHECKOUT_LOST : null;
            }
            case PAID, REFUNDED -> Payment.Reason.ALREADY_PAID;
            default -> Payment.Reason.LATE;
        };
    }
}
