package io.seckill.orders.inquiry;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code inquiries}: a provider is to be asked how something stands. It is deleted with the answer.
 *
 * @param saleId of the reconciliation that waits for it, if any
 * @param refundedAtLeast what a notice has said
 * @param asks grows when it is asked for again, since an answer that is under way may then be too old
 */
public record Inquiry(
        long seq,
        Kind kind,
        String reference,
        @Nullable String saleId,
        long refundedAtLeast,
        int asks,
        Instant askedAt) {

    /** The names are stored. */
    public enum Kind {
        /** By its number. */
        CHECKOUT,
        /** By its reference. */
        PAYMENT,
        /** Which payments have changed since it was last asked. This one is never deleted. */
        BILLS
    }
}
