package io.seckill.common.wire.ledger;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One purchase, in the terms that Redis, the ledger and the orders share.
 *
 * @param state null for an order that still waits for its verdict
 * @param person only the ledger tells it, in a sale that counts by person
 * @param rateLines the text of its {@code OrderLine}s, if it has any
 */
public record Reservation(
        String orderId,
        String buyerId,
        String sku,
        int quantity,
        long unitPrice,
        @Nullable ReservationState state,
        Instant purchasedAt,
        @Nullable String person,
        @Nullable String rateLines) {
    // MyBatis would parse a component's annotation again for each column of each row.
    @Override
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public @Nullable String person() {
        return person;
    }

    @Override
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public @Nullable String rateLines() {
        return rateLines;
    }
}
