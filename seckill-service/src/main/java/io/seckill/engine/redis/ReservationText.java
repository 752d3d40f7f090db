package io.seckill.engine.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.rate.OrderLine;
import io.seckill.common.wire.sale.SaleDefinition;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A reservation as Redis stores it, which the scripts call a claim: {@code state|sku|quantity|unit price|epoch millis|buyer, percent-encoded|metadata JSON}.
 * {@code purchase.lua} writes the first five parts, and takes the last two, the tail, as they come. These follow the buyer,
 * where there are any: {@code @} and the person, {@code #} and the network, {@code ;} and the shipping fee that they have
 * agreed to, and {@code ~} and the order's lines.
 */
public final class ReservationText {
    private static final Pattern SHAPE = Pattern.compile(
            "(?<state>\\w+)\\|(?<sku>[^|]+)\\|(?<quantity>\\d+)\\|(?<price>\\d+)\\|(?<time>\\d+)\\|(?<buyer>[\\w.*%+-]*)"
                    + "(?:@(?<person>\\w+))?(?:#(?<network>\\w+))?(?:;(?<fee>\\d+))?(?:~(?<lines>(?:[\\w.-]+=\\d+=\\d+,?+){1,10}))?\\|(?<metadata>.*)",
            Pattern.DOTALL);

    private ReservationText() {}

    public static String tail(
            String buyerId, @Nullable String person, @Nullable String network, Map<String, String> metadata) {
        return URLEncoder.encode(buyerId, UTF_8) + marked('@', person) + marked('#', network) + '|' + textOf(metadata);
    }

    private static String marked(char mark, @Nullable String text) {
        return text == null ? "" : mark + text;
    }

    public static String textOf(Map<String, String> metadata) {
        return metadata.isEmpty() ? "" : Json.text(metadata);
    }

    /** The ledger keeps no metadata. The order has it, from the purchase's event. */
    public static String of(Reservation reservation) {
        return reservation.state() + "|" + reservation.sku() + '|' + reservation.quantity() + '|'
                + reservation.unitPrice() + '|' + reservation.purchasedAt().toEpochMilli() + '|'
                + URLEncoder.encode(reservation.buyerId(), UTF_8) + marked('@', reservation.person())
                + marked('~', reservation.rateLines()) + '|';
    }

    /** Reads the rest of a reply that alternates order ids and these texts. */
    public static List<Reservation> all(Reply reply) {
        return reply.rest(() -> read(reply.text(), reply.text()));
    }

    public static Reservation read(String orderId, String text) {
        return reservation(orderId, partsOf(text));
    }

    private static Matcher partsOf(String text) {
        Matcher part = SHAPE.matcher(text);
        if (!part.matches()) {
            throw new IllegalArgumentException("A stored reservation lacks some of its parts");
        }
        return part;
    }

    private static Reservation reservation(String orderId, Matcher part) {
        return new Reservation(
                orderId,
                URLDecoder.decode(part.group("buyer"), UTF_8),
                part.group("sku"),
                Integer.parseInt(part.group("quantity")),
                Long.parseLong(part.group("price")),
                ReservationState.valueOf(part.group("state")),
                Instant.ofEpochMilli(Long.parseLong(part.group("time"))),
                part.group("person"),
                part.group("lines"));
    }

    public static Purchase purchase(String orderId, String text, SaleDefinition sale, ShardKeys keys) {
        Matcher part = partsOf(text);
        String metadata = part.group("metadata");
        String fee = part.group("fee");
        Reservation reservation = reservation(orderId, part);
        String lines = reservation.rateLines();
        return new Purchase(
                orderId,
                sale.id(),
                reservation.buyerId(),
                reservation.sku(),
                reservation.quantity(),
                reservation.unitPrice(),
                sale.terms().currency(),
                reservation.purchasedAt(),
                metadata.isEmpty() ? Map.of() : Json.readStrings(metadata),
                sale.terms().test(),
                keys.shard(),
                keys.generation(),
                reservation.person(),
                fee == null ? null : Long.valueOf(fee),
                lines == null ? null : OrderLine.read(lines, sale.ratesOf(reservation.sku())),
                part.group("network"));
    }
}
