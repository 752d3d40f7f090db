package io.seckill.engine.line;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A buyer's place in a line.
 *
 * @param pollAfterMs null once it no longer waits or holds a token
 * @param inDraw whether the place comes from the draw, and not from arriving after it
 * @param abandonedTokens how many tokens the buyer has given back or let run out in this sale
 * @param entryId null unless the sale is a raffle, as {@code weight} is
 * @param positions with alternatives, the position for each choice that is not sold out
 * @param numbers for each choice, its position plus those whom the sale shows as served. Only while it has a position in a line
 * @param place what orders the line, shown with {@code numbers}
 */
public record Ticket(
        Status status,
        @Nullable String sku,
        @Nullable Integer quantity,
        @Nullable Long position,
        @Nullable Long pollAfterMs,
        @Nullable String token,
        @Nullable Instant expiresAt,
        @Nullable String orderId,
        @Nullable Long priceAtJoin,
        @Nullable Boolean inDraw,
        @Nullable Long abandonedTokens,
        @Nullable Instant joinedAt,
        @Nullable Long estimatedWaitSeconds,
        @Nullable String entryId,
        @Nullable Integer weight,
        @Nullable Long shippingFeeAtJoin,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<String> alternatives,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Long> positions,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Integer> rates,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Long> ratePricesAtJoin,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Long> numbers,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String place) {
    public enum Status {
        WAITING,
        ADMITTED,
        USED,
        EXPIRED,
        SKIPPED,
        SOLD_OUT,
        ENDED
    }

    /** Redis keeps nothing of a closed sale, so everyone is told this. */
    static final Ticket CLOSED = Json.read("{\"status\": \"ENDED\"}", Ticket.class);
}
