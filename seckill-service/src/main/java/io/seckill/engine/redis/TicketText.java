package io.seckill.engine.redis;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.sale.Lease;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ticket as Redis stores it: {@code state|sku|quantity|round|place|order|fingerprint|lapses|expiry|price|joined at|version}.
 * A skipped one has the state X, which 0.1.0 can read, and an S as its next part. With a person or in a raffle, that
 * part is followed by {@code person|entry id|weight;shipping fee|metadata JSON}. */
public final class TicketText {
    private static final int PARTS = 17;
    private static final Map<TicketChange.State, String> LETTERS = Map.of(
            TicketChange.State.WAITING,
            "W",
            TicketChange.State.ADMITTED,
            "A",
            TicketChange.State.USED,
            "U",
            TicketChange.State.EXPIRED,
            "X",
            TicketChange.State.SKIPPED,
            "S",
            TicketChange.State.LEFT,
            "L");
    private static final Map<String, TicketChange.State> STATES =
            LETTERS.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

    private TicketText() {}

    /** For the script that loads it, which sets the round and stores it in its own way. */
    public static String of(TicketChange ticket) {
        String weightAndFee = Objects.toString(ticket.weight(), "")
                + (ticket.shippingFeeAtJoin() == null ? "" : ";" + ticket.shippingFeeAtJoin());
        return LETTERS.get(ticket.state()) + "|" + ticket.sku() + '|' + ticket.quantity() + "|0|" + ticket.place() + '|'
                + ticket.orderHash() + '|' + Lease.fingerprint(ticket.buyerId()) + '|' + ticket.abandonedTokens() + '|'
                + ticket.expiry() + '|'
                + Objects.toString(ticket.priceAtJoin(), "") + '|'
                + (ticket.joinedAt() == null ? "" : ticket.joinedAt().toEpochMilli()) + '|' + ticket.version() + "|"
                + Stream.of(ticket.person(), ticket.entryId(), weightAndFee, ticket.metadata())
                        .map(part -> '|' + Objects.toString(part, ""))
                        .collect(Collectors.joining());
    }

    public static TicketChange read(String buyerId, String text, LoadedSale sale) {
        String[] part = Arrays.copyOf(text.split("\\|", PARTS), PARTS);
        Arrays.setAll(part, n -> requireNonNullElse(part[n], ""));
        String[] weightAndFee = part[15].split(";", 2);
        return new TicketChange(
                sale.id(),
                buyerId,
                Long.parseLong(part[11]),
                stateOf(part[part[12].isEmpty() ? 0 : 12]),
                part[1],
                Integer.parseInt(part[2]),
                part[4],
                part[5],
                Integer.parseInt(part[7]),
                Long.parseLong(part[8]),
                numberOrNull(part[9]),
                timeOrNull(part[10]),
                sale.generation(),
                textOrNull(part[13]),
                textOrNull(part[14]),
                weightAndFee[0].isEmpty() ? null : Integer.valueOf(weightAndFee[0]),
                textOrNull(part[16]),
                weightAndFee.length < 2 ? null : Long.valueOf(weightAndFee[1]));
    }

    private static TicketChange.State stateOf(String letter) {
        TicketChange.State state = STATES.get(letter);
        if (state == null) {
            throw new IllegalArgumentException("A stored ticket has no known state");
        }
        return state;
    }

    /** What {@code unsent} in {@code line-prelude.lua} answers. A ticket that is still to be taken over is never in the outbox. */
    public static @Nullable TicketChange unsent(String buyerId, String text, LoadedSale sale) {
        return text.isEmpty() ? null : read(buyerId, text, sale);
    }

    static String outboxMember(TicketChange ticket) {
        return ticket.version() + "|" + ticket.buyerId();
    }

    public static @Nullable String textOrNull(String text) {
        return text.isEmpty() ? null : text;
    }

    public static @Nullable Long numberOrNull(String text) {
        return text.isEmpty() ? null : Long.valueOf(text);
    }

    public static @Nullable Instant timeOrNull(String text) {
        return text.isEmpty() ? null : Instant.ofEpochMilli(Long.parseLong(text));
    }
}
