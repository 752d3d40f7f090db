package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.orders.order.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order as its buyer sees it.
 *
 * @param owed what still has to go back of the payment that paid it
 * @param refundFailed some of what is owed will not come until the shop sees to it
 */
public record OwnOrder(
        @JsonUnwrapped Order order,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long owed,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean refundFailed,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<UnappliedPayment> unappliedPayments) {
    /** Money that did not pay the order, so that the shop owes it back or has paid it back. */
    public record UnappliedPayment(
            long amount,
            String currency,
            Payment.Outcome outcome,
            Payment.Reason reason,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String provider) {}

    static OwnOrder of(Order order, List<Payment> payments, List<Refund.View> refunds) {
        return new OwnOrder(
                order,
                payments.stream()
                        .filter(Payment::paidItsOrder)
                        .mapToLong(Payment::owed)
                        .sum(),
                refunds.stream().anyMatch(refund -> refund.status() == Refund.Status.FAILED),
                payments.stream()
                        .filter(payment -> payment.reason() != null)
                        .map(paid -> new UnappliedPayment(
                                paid.amount(),
                                paid.currency(),
                                paid.outcome(),
                                requireNonNull(paid.reason()),
                                paid.provider()))
                        .toList());
    }
}
