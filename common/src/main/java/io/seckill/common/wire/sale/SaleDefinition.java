package io.seckill.common.wire.sale;

import io.seckill.common.wire.event.Shipping;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What stock-service tells seckill-service about a sale. It is also kept in Redis, so that selling needs no MySQL. It
 * holds absolute values, so a newer version replaces any number of older ones.
 *
 * @param orderKey the secret that keys this sale's order ids
 * @param generation the last load into Redis that was allowed to open; 0 before the first
 * @param receivesUnsold another sale has this one as its {@code unsoldTo}. 0.1.0 does not tell
 * @param countries those that it ships to; null for all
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
        @Nullable String imageUrl,
        @Nullable String description,
        @Nullable String notice,
        @Nullable PersonRule person,
        @Nullable CampaignRule campaign,
        @Nullable String unsoldTo,
        @Nullable Boolean receivesUnsold,
        @Nullable Instant entriesOpenAt,
        @Nullable Raffle raffle,
        @Nullable Shipping shipping,
        @Nullable List<String> countries) {
    /** Longer than a move may take, for a sale that ends as its target starts. */
    public static final Duration UNSOLD_UNITS_ARRIVE = Duration.ofSeconds(15);

    /** For a sale that counts by person: the claim of a buyer's token that names one, and the secret that keys its hash. */
    public record PersonRule(String claim, String key) {}

    /** A campaign counts by buyer unless it has a claim of its own, whatever its sale does. */
    public record CampaignRule(String id, @Nullable Integer limitPerBuyer, boolean byPerson) {}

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

    /** {@code listPrice} is the one that is shown: the item's own, or else its product's. */
    public record Item(
            String sku,
            String name,
            long price,
            long listPrice,
            int stock,
            @Nullable Integer limitPerBuyer,
            @Nullable String description,
            @Nullable String imageUrl,
            @Nullable Long ownListPrice,
            @Nullable String label) {}

    /** The item that a request means when it names none. A sale of several items has no such default. */
    public static @Nullable String defaultSku(Collection<String> skus) {
        return skus.size() == 1 ? skus.iterator().next() : null;
    }

    public List<String> skus() {
        return items.stream().map(Item::sku).toList();
    }

    public boolean readsClaims() {
        return person != null || (raffle != null && raffle.weightClaim() != null);
    }

    /** Until then another sale's unsold units may be on their way, so an empty item of a line is not sold out. */
    public Instant unitsAwaitedUntil() {
        return Objects.equals(receivesUnsold, true) ? startsAt.plus(UNSOLD_UNITS_ARRIVE) : Instant.EPOCH;
    }
}
