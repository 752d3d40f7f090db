package io.seckill.engine.redis;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.sale.Lease;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A ticket as Redis stores it: {@code state|sku|quantity|place|order|fingerprint|lapses|expiry|price|shipping fee|joined at|version}.
 * With a person or in a raffle, {@code |person|entry id|weight|metadata JSON} follows. With alternatives or rates,
 * {@code ;choices;rates;prices} follows the SKU.
 */
public final class TicketText {
    private static final int PARTS = 16;
    private static final int WISH_PARTS = 4;

    private TicketText() {}

    /** For the script that loads it, which leaves out the empty parts at its end. */
    public static String of(TicketChange ticket) {
        return Stream.of(
                        ticket.state() == TicketChange.State.EXPIRED
                                ? 'X'
                                : ticket.state().name().charAt(0),
                        ticket.prices() == null
                                ? ticket.sku()
                                : String.join(
                                        ";",
                                        ticket.sku(),
                                        requireNonNullElse(ticket.choices(), ""),
                                        requireNonNullElse(ticket.rates(), ""),
                                        ticket.prices()),
                        ticket.quantity(),
                        ticket.place(),
                        ticket.orderHash(),
                        Lease.fingerprint(ticket.buyerId()),
                        ticket.abandonedTokens(),
                        ticket.expiry(),
                        ticket.priceAtJoin(),
                        ticket.shippingFeeAtJoin(),
                        ticket.joinedAt() == null ? null : ticket.joinedAt().toEpochMilli(),
                        ticket.version(),
                        ticket.person(),
                        ticket.entryId(),
                        ticket.weight(),
                        ticket.metadata())
                .map(part -> Objects.toString(part, ""))
                .collect(Collectors.joining("|"));
    }

    public static TicketChange read(String buyerId, String text, LoadedSale sale) {
        String[] part = split(text, "\\|", PARTS);
        String[] wish = split(part[1], ";", WISH_PARTS);
        return new TicketChange(
                sale.id(),
                buyerId,
                Long.parseLong(part[11]),
                stateOf(part[0]),
                wish[0],
                Integer.parseInt(part[2]),
                part[3],
                part[4],
                Integer.parseInt(part[6]),
                Long.parseLong(part[7]),
                orNull(part[8], Long::valueOf),
                orNull(part[10], millis -> Instant.ofEpochMilli(Long.parseLong(millis))),
                sale.generation(),
                orNull(part[12], person -> person),
                orNull(part[13], entryId -> entryId),
                orNull(part[14], Integer::valueOf),
                orNull(part[15], metadata -> metadata),
                orNull(part[9], Long::valueOf),
                orNull(wish[1], choices -> choices),
                orNull(wish[2], rates -> rates),
                orNull(wish[3], prices -> prices));
    }

    /** Those that are missing are empty. */
    private static String[] split(String text, String separator, int parts) {
        String[] part = Arrays.copyOf(text.split(separator, parts), parts);
        Arrays.setAll(part, n -> requireNonNullElse(part[n], ""));
        return part;
    }

    private static TicketChange.State stateOf(String letter) {
        return switch (letter) {
            case "W" -> TicketChange.State.WAITING;
            case "A" -> TicketChange.State.ADMITTED;
            case "U" -> TicketChange.State.USED;
            case "X" -> TicketChange.State.EXPIRED;
            case "S" -> TicketChange.State.SKIPPED;
            case "L" -> TicketChange.State.LEFT;
            default -> throw new IllegalArgumentException("A stored ticket has no known state");
        };
    }

    public static <T> @Nullable T orNull(String text, Function<String, T> read) {
        return text.isEmpty() ? null : read.apply(text);
    }
}
