package io.seckill.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.event.Purchase;
import io.seckill.common.json.Json;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.ledger.Holding;
import io.seckill.common.sale.SaleDefinition;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Map;

/**
 * A purchase as Redis stores it: {@code state|sku|quantity|unit price|epoch millis|buyer, percent-encoded|metadata JSON}.
 * {@code purchase.lua} writes the first five parts, and takes the last two, the tail, as they come.
 */
public final class ClaimText {
    private static final int PARTS = 7;

    private ClaimText() {}

    public static String tail(String buyerId, Map<String, String> metadata) {
        return URLEncoder.encode(buyerId, UTF_8) + '|' + (metadata.isEmpty() ? "" : Json.text(metadata));
    }

    /** The ledger keeps no metadata. The order has it, from the purchase's event. */
    public static String of(Holding hold) {
        return hold.state() + "|" + hold.sku() + '|' + hold.quantity() + '|' + hold.unitPrice() + '|'
                + hold.purchasedAt().toEpochMilli() + '|' + tail(hold.buyerId(), Map.of());
    }

    public static Holding holding(String orderId, String claim) {
        return holding(orderId, claim.split("\\|", PARTS));
    }

    private static Holding holding(String orderId, String[] part) {
        return new Holding(
                orderId,
                URLDecoder.decode(part[5], UTF_8),
                part[1],
                Integer.parseInt(part[2]),
                Long.parseLong(part[3]),
                HoldState.valueOf(part[0]),
                Instant.ofEpochMilli(Long.parseLong(part[4])));
    }

    static Purchase purchase(String claim, String orderId, SaleDefinition sale, ShardKeys keys) {
        String[] part = claim.split("\\|", PARTS);
        Holding hold = holding(orderId, part);
        return new Purchase(
                orderId,
                sale.id(),
                hold.buyerId(),
                hold.sku(),
                hold.quantity(),
                hold.unitPrice(),
                sale.currency(),
                hold.purchasedAt(),
                part[6].isEmpty() ? Map.of() : Json.readStrings(part[6]),
                sale.test(),
                keys.shard(),
                keys.generation());
    }
}
