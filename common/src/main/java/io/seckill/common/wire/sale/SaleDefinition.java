package io.seckill.common.wire.sale;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.Sha256;
import io.seckill.common.wire.rate.Rates;
import java.time.Duration;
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
 * @param drawSeed of a sale with a line, in hex. It is a secret until the entry to the draw is closed
 * @param receivesUnsold another sale has this one as its {@code unsoldTo}
 */
public record SaleDefinition(
        String id,
        long version,
        Phase phase,
        long generation,
        SaleTerms terms,
        List<Item> items,
        String orderKey,
        @Nullable String drawSeed,
        @Nullable String personKey,
        @Nullable Integer campaignLimit,
        boolean campaignByPerson,
        boolean receivesUnsold,
        @Nullable Raffle raffle) {
    /** Longer than a move may take, for a sale that ends as its target starts. */
    public static final Duration UNSOLD_UNITS_ARRIVE = Duration.ofSeconds(15);

    /** For a sale that counts by person: the claim of a buyer's token that names one, and the secret that keys its hash. */
    public record PersonRule(String claim, String key) {}

    /** A campaign counts by buyer unless it has a claim of its own, whatever its sale does. */
    public record CampaignRule(String id, @Nullable Integer limitPerBuyer, boolean byPerson) {}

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
            @Nullable String label,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Rates rates) {}

    /** The item that a request means when it names none. A sale of several items has no such default. */
    public static @Nullable String defaultSku(Collection<String> skus) {
        return skus.size() == 1 ? skus.iterator().next() : null;
    }

    public List<String> skus() {
        return items.stream().map(Item::sku).toList();
    }

    public @Nullable Rates ratesOf(String sku) {
        return items.stream()
                .filter(item -> item.sku().equals(sku))
                .findFirst()
                .map(Item::rates)
                .orElse(null);
    }

    public boolean hasLine() {
        return terms.mode().hasLine();
    }

    public @Nullable PersonRule person() {
        return terms.personClaim() == null ? null : new PersonRule(terms.personClaim(), requireNonNull(personKey));
    }

    public @Nullable CampaignRule campaign() {
        String campaignId = terms.campaignId();
        return campaignId == null ? null : new CampaignRule(campaignId, campaignLimit, campaignByPerson);
    }

    public boolean readsClaims() {
        return terms.personClaim() != null || terms.mode().weightClaim() != null;
    }

    /** What is published of a seed before the draw. */
    public static @Nullable String commitmentTo(@Nullable String drawSeed) {
        return drawSeed == null ? null : Sha256.hex(HexFormat.of().parseHex(drawSeed));
    }

    /** Until then another sale's unsold units may be on their way, so an empty item of a line is not sold out. */
    public Instant unitsAwaitedUntil() {
        return receivesUnsold ? terms.startsAt().plus(UNSOLD_UNITS_ARRIVE) : Instant.EPOCH;
    }
}
