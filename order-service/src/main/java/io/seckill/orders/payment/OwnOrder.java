package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order as its buyer sees it.
 *
 * @param owed what still has to go back of the payment that paid it
 * @param refund where that money is, or else what has gone back
 * @param refundFailed some of what is owed will not come until the shop sees to it
 * @param provider that took the payment that paid it
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record OwnOrder(
        @JsonUnwrapped Order order,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) long owed,
        @Nullable Whereabouts refund,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean refundFailed,
        @Nullable String provider,
        List<UnappliedPayment> unappliedPayments,
        List<OpenCheckout> openCheckouts) {

    /** Money that did not pay the order, so that the shop owes it back or has paid it back. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record UnappliedPayment(
            long amount,
            String currency,
            Payment.Outcome outcome,
            Payment.Reason reason,
            @Nullable String provider,
            Whereabouts refund) {}

    /** Where a payment's money is on its way back. What is still owed goes before what is back. */
    public enum Whereabouts {
        /** Nobody is moving it yet. */
        OWED,
        UNDER_WAY,
        FAILED,
        BACK_THROUGH_PROVIDER,
        BACK,
        /** Nothing was refunded, since the buyer has gone to their bank. */
        DISPUTED;

        static Whereabouts of(Payment payment, List<Refund> ofOrder) {
            List<Refund> refunds = ofOrder.stream()
                    .filter(refund -> refund.paymentReference.equals(payment.reference()))
                    .toList();
            if (!goesBack(payment)) {
                return DISPUTED;
            }
            if (payment.owed() == 0) {
                return takenByProvider(refunds, Refund.Status.SUCCEEDED) == payment.refunded()
                        ? BACK_THROUGH_PROVIDER
                        : BACK;
            }
            if (refunds.stream().anyMatch(refund -> refund.status == Refund.Status.FAILED)) {
                return FAILED;
            }
            return takenByProvider(refunds, Refund.Status.PENDING) >= payment.owed() ? UNDER_WAY : OWED;
        }

        private static long takenByProvider(List<Refund> refunds, Refund.Status status) {
            return refunds.stream()
                    .filter(refund -> refund.status == status && refund.providerId != null)
                    .mapToLong(refund -> refund.amount)
                    .sum();
        }
    }

    /** The shop has let it go, which does not count against the buyer. */
    @JsonProperty
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    boolean cancelledByShop() {
        return order.status() == OrderStatus.CANCELLED && order.restocked() && !order.voided();
    }

    static OwnOrder of(Order order, List<Payment> payments, List<Refund> refunds, List<OpenCheckout> checkouts) {
        Optional<Payment> paid = payments.stream().filter(Payment::paidItsOrder).findFirst();
        return new OwnOrder(
                order,
                paid.map(Payment::owed).orElse(0L),
                paid.filter(OwnOrder::goesBack)
                        .map(payment -> Whereabouts.of(payment, refunds))
                        .orElse(null),
                refunds.stream().anyMatch(refund -> refund.status == Refund.Status.FAILED),
                paid.map(Payment::provider).orElse(null),
                payments.stream()
                        .filter(payment -> payment.reason() != null)
                        .map(payment -> new UnappliedPayment(
                                payment.amount(),
                                payment.currency(),
                                payment.outcome(),
                                requireNonNull(payment.reason()),
                                payment.provider(),
                                Whereabouts.of(payment, refunds)))
                        .toList(),
                checkouts);
    }

    static boolean goesBack(Payment payment) {
        return payment.owed() > 0 || payment.refunded() > 0;
    }
}
