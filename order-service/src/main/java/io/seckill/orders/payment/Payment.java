package io.seckill.orders.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.seckill.orders.provider.ProviderBooks;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money for an order, which the shop reported or a provider took.
 *
 * @param reason why it was not applied; null if it was
 * @param extras the part of the amount that the shop added itself
 * @param discount what the shop took off the order's {@code amountDue}
 * @param checkout the reference of the shop's checkout that it was made under
 * @param provider null if the shop reported it
 * @param refunded what is back with the buyer through refunds
 * @param owed what still has to go back
 */
public record Payment(
        @JsonIgnore long seq,
        String reference,
        String orderId,
        String saleId,
        long amount,
        String currency,
        Outcome outcome,
        @Nullable Reason reason,
        @Nullable Instant paidAt,
        Instant reportedAt,
        @Nullable String reportedBy,
        @Nullable Instant refundedAt,
        @Nullable String refundedBy,
        boolean test,
        long extras,
        long discount,
        @Nullable String checkout,
        @Nullable String provider,
        long refunded,
        long owed,
        @JsonIgnore ProviderBooks.@Nullable DisputeStatus disputeStatus,
        @JsonIgnore long disputeAmount) {

    public record Disputed(ProviderBooks.DisputeStatus status, long amount) {}

    @JsonProperty
    public @Nullable Disputed dispute() {
        return disputeStatus == null ? null : new Disputed(disputeStatus, disputeAmount);
    }

    /** It may have been refunded or voided since. */
    public boolean paidItsOrder() {
        return reason == null || reason == Reason.VOIDED;
    }

    boolean repeats(Payment known) {
        return orderId.equals(known.orderId)
                && amount == known.amount
                && extras == known.extras
                && discount == known.discount
                && currency.equals(known.currency);
    }

    public enum Outcome {
        APPLIED,
        REFUND_DUE,
        REFUNDED
    }

    public enum Reason {
        LATE,
        ALREADY_PAID,
        WRONG_AMOUNT,
        /** A restore has lost the checkout that it was made through. */
        CHECKOUT_LOST,
        /** It had paid an order that staff then took back. */
        VOIDED
    }
}
