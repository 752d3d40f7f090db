package io.seckill.stock.correction;

import static java.util.Objects.requireNonNull;

import java.time.Instant;

/**
 * A void, as MySQL has it.
 *
 * @param upTo it takes back no later purchase
 */
record VoidRecord(
        String saleId, String key, VoidRequest request, String by, Instant createdAt, Instant upTo, VoidTotals totals) {
    VoidRecord {
        requireNonNull(request);
    }
}
