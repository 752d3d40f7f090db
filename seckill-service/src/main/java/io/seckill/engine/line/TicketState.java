package io.seckill.engine.line;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.TicketText;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A ticket as {@code show} in {@code line-prelude.lua} answers it, in that order.
 *
 * @param orderHash the end of the id of the order that it may become
 * @param pollMillis how long a buyer who waits should do so before asking again
 * @param untilDrawMillis negative after the draw
 * @param tokenMillis how long its token has left
 * @param unsent the ticket as it is stored, while Kafka has not acknowledged it. A read looks only for an admission
 */
record TicketState(
        String status,
        String sku,
        int quantity,
        String orderHash,
        long position,
        long pollMillis,
        long untilDrawMillis,
        Instant now,
        long tokenMillis,
        @Nullable Long priceAtJoin,
        boolean inDraw,
        long abandonedTokens,
        @Nullable Instant joinedAt,
        @Nullable Long estimatedWaitSeconds,
        @Nullable TicketChange unsent,
        @Nullable String entryId,
        @Nullable Long weight,
        @Nullable Long shippingFeeAtJoin) {

    static TicketState read(Reply reply, LoadedSale sale, String buyerId) {
        return new TicketState(
                reply.text(),
                reply.text(),
                (int) reply.number(),
                reply.text(),
                reply.number(),
                reply.number(),
                reply.number(),
                Instant.ofEpochMilli(reply.number()),
                reply.number(),
                TicketText.numberOrNull(reply.text()),
                reply.number() == 1,
                reply.number(),
                TicketText.timeOrNull(reply.text()),
                TicketText.numberOrNull(reply.text()),
                TicketText.unsent(buyerId, reply.text(), sale),
                TicketText.textOrNull(reply.text()),
                TicketText.numberOrNull(reply.text()),
                TicketText.numberOrNull(reply.text()));
    }
}
