package io.seckill.engine.loaded;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.Mode;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.engine.redis.ShardKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A sale's rules as the scripts of one shard know them. Each component is stored in the sale's hash under its own name,
 * and an item's as {@code name:SKU}. So a new rule is one more component here, and a script reads it by that name.
 * For sales that are loaded already, {@code migrate.lua} adds it once {@code FORMAT} is raised.
 */
public record SaleRules(
        long version,
        Phase phase,
        long startsAt,
        @Nullable Long endsAt,
        int limit,
        int abandonLimit,
        long shippingFee,
        @JsonUnwrapped @Nullable Line line,
        @JsonUnwrapped @Nullable InRaffle raffle,
        @JsonUnwrapped @Nullable InCampaign campaign,
        @JsonIgnore Map<String, Item> items) {
    record Line(
            long tokenMillis, int queueFactor, @Nullable Integer admitPerSecond, long unitsAwaitedUntil, int skus) {}

    record InRaffle(long entriesOpenAt, String orderPrefix) {}

    record InCampaign(String saleId, @Nullable Integer campaignLimit, boolean campaignByPerson) {}

    /** The stock is the shard's share. */
    record Item(
            long stock,
            long price,
            @Nullable Integer limit,
            @Nullable String rates) {}

    static SaleRules of(SaleDefinition sale, ShardKeys shard) {
        SaleTerms terms = sale.terms();
        SaleDefinition.CampaignRule campaign = sale.campaign();
        return new SaleRules(
                sale.version(),
                sale.phase(),
                terms.startsAt().toEpochMilli(),
                terms.endsAt() == null ? null : terms.endsAt().toEpochMilli(),
                terms.limitPerBuyer(),
                terms.abandonLimit(),
                terms.shippingFee(),
                !sale.hasLine()
                        ? null
                        : new Line(
                                terms.tokenSeconds() * 1_000L,
                                terms.queueFactor(),
                                terms.mode().admitPerSecond(),
                                sale.unitsAwaitedUntil().toEpochMilli(),
                                sale.items().size()),
                terms.mode() instanceof Mode.RaffleSale raffle
                        ? new InRaffle(raffle.entriesOpenAt().toEpochMilli(), Ids.orderId(sale.id(), ""))
                        : null,
                campaign == null ? null : new InCampaign(sale.id(), campaign.limitPerBuyer(), campaign.byPerson()),
                sale.items().stream()
                        .collect(Collectors.toMap(
                                SaleDefinition.Item::sku,
                                item -> new Item(
                                        share(item.stock(), sale, shard),
                                        item.price(),
                                        item.limitPerBuyer(),
                                        item.rates() == null
                                                ? null
                                                : item.rates().text()))));
    }

    /** A shard's part of some units. It never falls when they grow. */
    public static long share(long units, SaleDefinition sale, ShardKeys shard) {
        int shards = sale.terms().shards();
        return units / shards + (shard.shard() < units % shards ? 1 : 0);
    }

    /** What {@code store_rules} takes: the definition, which only the first shard keeps, and each field's name and value. */
    public static List<String> arguments(SaleDefinition sale, ShardKeys shard) {
        SaleRules rules = of(sale, shard);
        List<String> arguments = new ArrayList<>(List.of(shard.shard() == 0 ? Json.text(sale) : ""));
        addFields(arguments, rules, "");
        rules.items().forEach((sku, item) -> addFields(arguments, item, ':' + sku));
        return arguments;
    }

    private static void addFields(List<String> arguments, Record rules, String suffix) {
        Json.read(Json.text(rules), ObjectNode.class)
                .forEachEntry((name, value) -> Collections.addAll(arguments, name + suffix, value.asString("")));
    }
}
