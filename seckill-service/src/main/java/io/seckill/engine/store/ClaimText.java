package io.seckill.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.event.Purchase;
import io.seckill.common.json.Json;
import io.seckill.common.sale.SaleDefinition;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Map;

/**
 * A purchase as Redis stores it: {@code HELD|sku|quantity|unit price|epoch millis|buyer, percent-encoded|metadata JSON}.
 * The script writes the first five parts, and takes the last two, the tail, as they come.
 */
public final class ClaimText {
    private ClaimText() {}

    public static String tail(String buyerId, Map<String, String> metadata) {
        return URLEncoder.encode(buyerId, UTF_8) + '|' + (metadata.isEmpty() ? "" : Json.text(metadata));
    }

    static Purchase parse(String claim, String orderId, SaleDefinition sale, ShardKeys keys) {
        String[] part = claim.split("\\|", 7);
        return new Purchase(
                orderId,
                sale.id(),
                URLDecoder.decode(part[5], UTF_8),
                part[1],
                Integer.parseInt(part[2]),
                Long.parseLong(part[3]),
                sale.currency(),
                Instant.ofEpochMilli(Long.parseLong(part[4])),
                part[6].isEmpty() ? Map.of() : Json.readStrings(part[6]),
                sale.test(),
                keys.shard(),
                keys.generation());
    }
}
