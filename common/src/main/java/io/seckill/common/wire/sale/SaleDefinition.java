package io.seckill.common.wire.sale;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stock-service tells seckill-service about a sale. It is also kept in Redis, so that selling needs no MySQL. It
 * holds absolute values, so a newer version replaces any number of older ones.
 *
 * @param orderKey the secret that keys this sale's order ids
 * @param generation the last load into Redis that was allowed to open; 0 before the first
 */
public record SaleDefinition(
        String id,
        long version,
        Phase phase,
        String title,
        String mode,
        String currency,
        Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int abandonLimit,
        int shards,
        boolean test,
        String orderKey,
        long generation,
        List<Item> items,
        String challenge,
        @Nullable String audience,
        @Nullable LineRules line,
        @Nullable String imageUrl) {

    /** For a sale with a waiting line. The seed, in hex, is a secret until the entry to the draw is closed. */
    public record LineRules(
            int tokenSeconds,
            int queueFactor,
            String drawSeed,
            @Nullable Integer admitPerSecond) {
        public String commitment() {
            try {
                return HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256")
                                .digest(HexFormat.of().parseHex(drawSeed)));
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    public record Item(String sku, String name, long price, long listPrice, int stock) {}

    /** The item that a request means when it names none. A sale of several items has no such default. */
    public static @Nullable String defaultSku(Collection<String> skus) {
        return skus.size() == 1 ? skus.iterator().next() : null;
    }

    public List<String> skus() {
        return items.stream().map(Item::sku).toList();
    }
}
