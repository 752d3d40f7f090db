package io.seckill.common.wire.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One purchase, in the terms that Redis, the ledger and the orders share.
 *
 * @param state null for an order that still waits for its verdict
 */
public record Reservation(
        String orderId,
        String buyerId,
        String sku,
        int quantity,
        long unitPrice,
        @Nullable ReservationState state,
        Instant purchasedAt) {}
