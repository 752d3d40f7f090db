package io.seckill.stock.sale;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Shipping;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row of {@code sales}. The keys and the draw's seed are secrets that only seckill-service is told. */
public record Sale(
        String id,
        String title,
        @Nullable String imageUrl,
        String mode,
        String currency,
        Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int abandonLimit,
        int paymentSeconds,
        int graceSeconds,
        int tokenSeconds,
        int queueFactor,
        long shippingFee,
        boolean needsAddress,
        @JsonIgnore @Nullable String countryCodes,
        int shards,
        String challenge,
        boolean test,
        @JsonIgnore String orderKey,
        long generation,
        Instant createdAt,
        @JsonIgnore long version,
        @JsonIgnore Phase phase,
        @Nullable String audience,
        @JsonIgnore @Nullable String drawSeed,
        @Nullable Integer admitPerSecond,
        @Nullable String description,
        @Nullable String notice,
        @Nullable String campaignId,
        @JsonIgnore @Nullable Integer campaignLimit,
        @JsonIgnore boolean campaignByPerson,
        @Nullable String personClaim,
        @JsonIgnore @Nullable String personKey,
        @Nullable String unsoldTo,
        @JsonIgnore boolean receivesUnsold,
        @Nullable Instant entriesOpenAt,
        @JsonIgnore @Nullable String raffleJson) {

    @JsonProperty
    public @Nullable String drawCommitment() {
        return line().map(SaleDefinition.LineRules::commitment).orElse(null);
    }

    /** Null for all. */
    @JsonProperty
    public @Nullable List<String> countries() {
        return countryCodes == null ? null : List.of(countryCodes.split(","));
    }

    public Optional<Raffle> raffle() {
        return Optional.ofNullable(raffleJson).map(json -> Json.read(json, Raffle.class));
    }

    @JsonProperty
    Raffle.@Nullable Beacon beacon() {
        return raffle().map(Raffle::beacon).orElse(null);
    }

    @JsonProperty
    @Nullable
    String weightClaim() {
        return raffle().map(Raffle::weightClaim).orElse(null);
    }

    public boolean hasLine() {
        return drawSeed != null;
    }

    private Optional<SaleDefinition.LineRules> line() {
        return Optional.ofNullable(drawSeed)
                .map(seed -> new SaleDefinition.LineRules(tokenSeconds, queueFactor, seed, admitPerSecond));
    }

    Rules rules() {
        return new Rules(
                limitPerBuyer,
                abandonLimit,
                paymentSeconds,
                graceSeconds,
                tokenSeconds,
                queueFactor,
                shippingFee,
                needsAddress,
                countries());
    }

    public boolean closes() {
        return phase == Phase.CLOSING || phase == Phase.CLOSED;
    }

    public void refuseIfItCloses() {
        if (closes()) {
            throw Code.CONFLICT.exception("The sale '" + id + "' is closed or closing, so it cannot be changed.");
        }
    }

    SaleDefinition definition(List<SaleItem> items) {
        return new SaleDefinition(
                id,
                version,
                phase,
                title,
                mode,
                currency,
                startsAt,
                endsAt,
                limitPerBuyer,
                abandonLimit,
                shards,
                test,
                orderKey,
                generation,
                items.stream()
                        .map(item -> new SaleDefinition.Item(
                                item.sku(),
                                item.name(),
                                item.price(),
                                item.listPrice(),
                                item.stock(),
                                item.limitPerBuyer(),
                                item.description(),
                                item.imageUrl(),
                                item.ownListPrice(),
                                item.label()))
                        .toList(),
                challenge,
                audience,
                line().orElse(null),
                imageUrl,
                description,
                notice,
                personClaim == null ? null : new SaleDefinition.PersonRule(personClaim, requireNonNull(personKey)),
                campaignId == null
                        ? null
                        : new SaleDefinition.CampaignRule(campaignId, campaignLimit, campaignByPerson),
                unsoldTo,
                receivesUnsold,
                entriesOpenAt,
                raffle().orElse(null),
                Shipping.of(shippingFee, needsAddress),
                countries());
    }
}
