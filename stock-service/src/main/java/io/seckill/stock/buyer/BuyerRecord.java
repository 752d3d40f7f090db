package io.seckill.stock.buyer;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.stock.change.Change;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * All that is kept of a buyer.
 *
 * @param blockedUntil the end of a block for too many requests
 * @param rateLimitedIn the sales in which they have hit their rate limit
 * @param obstacles what stands in the way of an erasure
 */
record BuyerRecord(
        String buyerId,
        List<JsonNode> orders,
        List<Ticket> tickets,
        List<String> lists,
        List<BuyerMapper.Redemption> codes,
        @Nullable Instant blockedUntil,
        List<String> rateLimitedIn,
        List<Change> changes,
        List<Obstacle> obstacles) {
    BuyerRecord withoutCodes() {
        return new BuyerRecord(
                buyerId,
                orders,
                tickets,
                lists,
                codes.stream()
                        .map(redeemed -> new BuyerMapper.Redemption(redeemed.list(), null))
                        .toList(),
                blockedUntil,
                rateLimitedIn,
                changes,
                obstacles);
    }

    /** {@code status} is what its sale has made of the stored state: nobody waits in a closed one. */
    record Ticket(@JsonUnwrapped BuyerMapper.Ticket stored, String status) {}

    /** A block has no sale. */
    record Obstacle(Kind kind, @Nullable String saleId) {
        enum Kind {
            BLOCKED("a block"),
            CAMPAIGN_LIMIT("units that count towards a running campaign's limit"),
            UNPAID_ORDER("an unpaid order"),
            REFUND_DUE("a refund due"),
            TICKET("a ticket"),
            SALE_NOT_CLOSED("an order");

            private final String words;

            Kind(String words) {
                this.words = words;
            }
        }

        String describe() {
            return saleId == null ? kind.words : kind.words + " in '" + saleId + "'";
        }
    }
}
