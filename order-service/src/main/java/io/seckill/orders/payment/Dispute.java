package io.seckill.orders.payment;

import io.seckill.orders.provider.ProviderBooks;
import java.time.Instant;

/**
 * A row of {@code disputes}: the buyer's bank has taken money back, for good or until the case is decided.
 *
 * @param reference the provider's
 * @param version grows with each change, so that a recovery keeps the newest
 */
record Dispute(
        String orderId,
        String paymentReference,
        String reference,
        long amount,
        ProviderBooks.DisputeStatus status,
        Instant openedAt,
        int version) {}
