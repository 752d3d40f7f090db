package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.request.Ids;
import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.store.Reply;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A buyer's place in a line. {@code pollAfterMs} is null once nothing more will happen to it. */
public record Ticket(
        Status status,
        @Nullable String sku,
        @Nullable Integer quantity,
        @Nullable Long position,
        @Nullable Long pollAfterMs,
        @Nullable String token,
        @Nullable Instant expiresAt,
        @Nullable String orderId) {
    public enum Status {
        WAITING,
        ADMITTED,
        USED,
        EXPIRED,
        SOLD_OUT,
        ENDED
    }

    /** Redis keeps nothing of a closed sale, so everyone is told this. */
    static final Ticket CLOSED = new Ticket(Status.ENDED, null, null, null, null, null, null, null);

    /** Reads what {@code show} in {@code line-prelude.lua} answers. */
    static Ticket of(SaleDefinition sale, String buyerId, Reply reply) {
        Status status = Status.valueOf(reply.value(0));
        Token token = new Token(reply.value(1), (int) reply.number(2), reply.value(3));
        long position = reply.number(4);
        long untilDraw = reply.number(7);
        long tokenMillis = reply.number(9);
        return switch (status) {
            case WAITING ->
                new Ticket(
                        status,
                        token.sku(),
                        token.quantity(),
                        untilDraw < 0 ? position : null,
                        new Pace(reply.number(6), requireNonNull(sale.line()).tokenSeconds())
                                .waitMillis(position, reply.number(5), untilDraw),
                        null,
                        null,
                        null);
            case ADMITTED ->
                new Ticket(
                        status,
                        token.sku(),
                        token.quantity(),
                        null,
                        tokenMillis,
                        token.text(sale, buyerId),
                        Instant.ofEpochMilli(reply.number(8) + tokenMillis),
                        null);
            default ->
                new Ticket(
                        status,
                        token.sku(),
                        token.quantity(),
                        null,
                        null,
                        null,
                        null,
                        status == Status.USED ? Ids.orderId(sale.id(), token.orderHash()) : null);
        };
    }
}
