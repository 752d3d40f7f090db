package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.SaleDefinition;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A reservation as Redis stores it, which the scripts call a claim: {@code state|sku|quantity|unit price|epoch millis|buyer, percent-encoded|metadata JSON}.
 * {@code purchase.lua} writes the first five parts, and takes the last two, the tail, as they come. In a sale that
 * counts by person, the buyer is followed by {@code @} and the person. One who has agreed to a shipping fee, by a
 * raffle's entry or an expected amount, is then followed by {@code ;} and that fee.
 */
public final class ReservationText {
    private static final int PARTS = 7;

    private ReservationText() {}

    public static String tail(String buyerId, @Nullable String person, Map<String, String> metadata) {
        return URLEncoder.encode(buyerId, UTF_8) + (person == null ? "" : '@' + person) + '|' + textOf(metadata);
    }

    public static String textOf(Map<String, String> metadata) {
        return metadata.isEmpty() ? "" : Json.text(metadata);
    }

    /** The ledger keeps no metadata. The order has it, from the purchase's event. */
    public static String of(Reservation reservation) {
        return reservation.state() + "|" + reservation.sku() + '|' + reservation.quantity() + '|'
                + reservation.unitPrice() + '|' + reservation.purchasedAt().toEpochMilli() + '|'
                + tail(reservation.buyerId(), reservation.person(), Map.of());
    }

    /** Reads the rest of a reply that alternates order ids and these texts. */
    public static List<Reservation> all(Reply reply) {
        return reply.rest(() -> read(reply.text(), reply.text()));
    }

    public static Reservation read(String orderId, String text) {
        return reservation(orderId, partsOf(text));
    }

    private static String[] partsOf(String text) {
        String[] part = text.split("\\|", PARTS);
        if (part.length < PARTS) {
            throw new IllegalArgumentException(
                    "A stored reservation has " + part.length + " of its " + PARTS + " parts");
        }
        return part;
    }

    private static Reservation reservation(String orderId, String[] part) {
        String holder = part[5].split(";", 2)[0];
        int at = holder.indexOf('@');
        return new Reservation(
                orderId,
                URLDecoder.decode(at < 0 ? holder : holder.substring(0, at), UTF_8),
                part[1],
                Integer.parseInt(part[2]),
                Long.parseLong(part[3]),
                ReservationState.valueOf(part[0]),
                Instant.ofEpochMilli(Long.parseLong(part[4])),
                at < 0 ? null : holder.substring(at + 1));
    }

    public static Purchase purchase(String orderId, String text, SaleDefinition sale, ShardKeys keys) {
        String[] part = partsOf(text);
        int fee = part[5].indexOf(';');
        Reservation reservation = reservation(orderId, part);
        return new Purchase(
                orderId,
                sale.id(),
                reservation.buyerId(),
                reservation.sku(),
                reservation.quantity(),
                reservation.unitPrice(),
                sale.terms().currency(),
                reservation.purchasedAt(),
                part[6].isEmpty() ? Map.of() : Json.readStrings(part[6]),
                sale.terms().test(),
                keys.shard(),
                keys.generation(),
                reservation.person(),
                fee < 0 ? null : Long.valueOf(part[5].substring(fee + 1)));
    }
}
