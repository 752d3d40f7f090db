package io.seckill.stock.audit;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A ticket as operators see it.
 *
 * @param place sorts in the line's order. Null before the draw, which it would give away, and for an entry that
 *     had no part in it
 */
record ListedTicket(
        String buyerId,
        Status status,
        String sku,
        int quantity,
        @Nullable String place,
        boolean inDraw,
        @Nullable Instant joinedAt,
        @Nullable Long priceAtJoin,
        int abandonedTokens,
        @Nullable String orderId,
        @Nullable String entryId,
        @Nullable Integer weight,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> alternatives,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Integer> rates) {
    enum Status {
        WAITING,
        ADMITTED,
        USED,
        EXPIRED,
        SKIPPED,
        SOLD_OUT,
        ENDED,
        LEFT
    }
}
