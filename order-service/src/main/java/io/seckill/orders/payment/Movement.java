package io.seckill.orders.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code movements}: money of a payment that has gone out, or has come back in. A row is never changed, so a
 * statement that has been exported stays true.
 *
 * @param number its place among the payment's
 * @param subject the reference of its refund or dispute
 * @param reference what the statement calls it
 * @param amount negative for money out
 */
record Movement(
        String orderId,
        String paymentReference,
        int number,
        String saleId,
        Kind kind,
        String subject,
        @Nullable String provider,
        String reference,
        long amount,
        Instant movedAt) {
    enum Kind {
        REFUND,
        DISPUTE
    }
}
