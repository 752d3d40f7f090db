package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.Reply;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A buyer's place in a line.
 *
 * @param pollAfterMs null once nothing more will happen to it
 * @param inDraw whether the place comes from the draw, and not from arriving after it
 * @param abandonedTokens how many tokens the buyer has given back or let run out in this sale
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
        @Nullable Long abandonedTokens) {
    public enum Status {
        WAITING,
        ADMITTED,
        USED,
        EXPIRED,
        SOLD_OUT,
        ENDED
    }

    /** Redis keeps nothing of a closed sale, so everyone is told this. */
    static final Ticket CLOSED = new Ticket(Status.ENDED, null, null, null, null, null, null, null, null, null, null);

    /** Reads what {@code show} in {@code line-prelude.lua} answers. */
    static Ticket of(SaleDefinition sale, String buyerId, Reply reply) {
        Status status = Status.valueOf(reply.value(0));
        Token token = new Token(reply.value(1), (int) reply.number(2), reply.value(3));
        long position = reply.number(4);
        long untilDraw = reply.number(7);
        long tokenMillis = reply.number(9);
        boolean waiting = status == Status.WAITING;
        boolean admitted = status == Status.ADMITTED;
        Long pollAfterMs = switch (status) {
            case WAITING ->
                new PollInterval(reply.number(6), requireNonNull(sale.line()).tokenSeconds())
                        .waitMillis(position, reply.number(5), untilDraw);
            case ADMITTED -> tokenMillis;
            default -> null;
        };
        return new Ticket(
                status,
                token.sku(),
                token.quantity(),
                waiting && untilDraw < 0 ? position : null,
                pollAfterMs,
                admitted ? token.text(sale, buyerId) : null,
                admitted ? Instant.ofEpochMilli(reply.number(8) + tokenMillis) : null,
                status == Status.USED ? Ids.orderId(sale.id(), token.orderHash()) : null,
                reply.value(10).isEmpty() ? null : reply.number(10),
                reply.number(11) == 1,
                reply.number(12));
    }
}
