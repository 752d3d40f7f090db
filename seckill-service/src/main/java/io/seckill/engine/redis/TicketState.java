package io.seckill.engine.redis;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A ticket as {@code show} in {@code line-prelude.lua} answers it, in that order.
 *
 * @param orderHash the end of the id of the order that it may become
 * @param untilDrawMillis negative after the draw
 * @param tokenMillis how long its token has left
 */
public record TicketState(
        String status,
        String sku,
        int quantity,
        String orderHash,
        long position,
        long waitingForItem,
        long waitingInAll,
        long untilDrawMillis,
        Instant now,
        long tokenMillis,
        @Nullable Long priceAtJoin,
        boolean inDraw,
        long abandonedTokens) {
    static TicketState read(Reply reply) {
        return new TicketState(
                reply.text(),
                reply.text(),
                (int) reply.number(),
                reply.text(),
                reply.number(),
                reply.number(),
                reply.number(),
                reply.number(),
                Instant.ofEpochMilli(reply.number()),
                reply.number(),
                price(reply.text()),
                reply.number() == 1,
                reply.number());
    }

    private static @Nullable Long price(String text) {
        return text.isEmpty() ? null : Long.valueOf(text);
    }
}
