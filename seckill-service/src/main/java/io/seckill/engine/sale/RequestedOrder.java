package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the body of a purchase or a join asks for, as far as it says.
 *
 * @param quantity with rates, the sum of theirs
 * @param rates as {@code price-prelude.lua} takes them
 * @param expectedPrice the price of a unit that the buyer has agreed to
 * @param expectedAmount the same for the amount due, with its shipping fee
 * @param expectedAmounts the same for any of the alternatives
 */
public record RequestedOrder(
        @Nullable String sku,
        @Nullable Integer quantity,
        @Nullable Long expectedPrice,
        @Nullable Long expectedAmount,
        Map<String, String> metadata,
        String rates,
        List<String> alternatives,
        Map<String, Long> expectedAmounts) {
    /** The dearest order. Lua counts in doubles, which are exact up to nine times as much. */
    private static final long HIGHEST_AMOUNT = Limits.PRICE * Limits.QUANTITY + Limits.PRICE;

    public static RequestedOrder parse(Fields body) {
        Map<String, Integer> rates = body.has("rates") ? body.counts("rates", Limits.RATES, Limits.QUANTITY) : Map.of();
        return new RequestedOrder(
                body.has("sku") ? body.sku() : null,
                quantity(body, rates),
                body.has("expectedPrice") ? body.number("expectedPrice", 0, Limits.PRICE) : null,
                body.has("expectedAmount") ? body.number("expectedAmount", 0, HIGHEST_AMOUNT) : null,
                body.strings("metadata", Limits.METADATA_BYTES),
                rates.isEmpty()
                        ? ""
                        : rates.entrySet().stream()
                                .map(rate -> rate.getKey() + '=' + rate.getValue())
                                .collect(Collectors.joining(",")),
                body.isEmptyList("alternatives") ? List.of() : body.texts("alternatives", Limits.ALTERNATIVES),
                expectedAmounts(body));
    }

    private static Map<String, Long> expectedAmounts(Fields body) {
        if (!body.has("expectedAmounts")) {
            return Map.of();
        }
        List<String> named = body.texts("alternatives", Limits.ALTERNATIVES);
        Fields amounts = body.object("expectedAmounts").only(named.toArray(String[]::new));
        return named.stream()
                .distinct()
                .filter(amounts::has)
                .collect(Collectors.toMap(sku -> sku, sku -> amounts.number(sku, 0, HIGHEST_AMOUNT)));
    }

    private static @Nullable Integer quantity(Fields body, Map<String, Integer> rates) {
        Integer quantity = body.has("quantity") ? body.integer("quantity", 1, Limits.QUANTITY, 1) : null;
        if (!body.has("rates")) {
            return quantity;
        }
        int units = rates.values().stream().mapToInt(Integer::intValue).sum();
        if (units < 1 || units > Limits.QUANTITY) {
            throw body.invalid("rates", "must add up to 1 to " + Limits.QUANTITY + " units");
        }
        if (quantity != null && quantity != units) {
            throw body.invalid("quantity", "is not the sum of 'rates', which take its place");
        }
        return units;
    }

    /** Only an entry in a raffle has a cost and metadata, since no purchase follows that could. */
    public static RequestedOrder parseJoin(Fields body, boolean raffle) {
        body.only(
                "sku",
                "alternatives",
                "quantity",
                "rates",
                "expectedPrice",
                "expectedAmount",
                "expectedAmounts",
                "metadata");
        for (String field : List.of("expectedPrice", "expectedAmount", "expectedAmounts", "metadata")) {
            if (!raffle && body.has(field)) {
                throw body.invalid(field, "is only for an entry in a raffle; here, send it with the purchase");
            }
        }
        return parse(body);
    }

    public int units() {
        return requireNonNullElse(quantity, 1);
    }

    /** The item that is meant in this sale. */
    public String skuIn(SaleDefinition sale) {
        List<String> skus = sale.skus();
        String meant = sku == null ? SaleDefinition.defaultSku(skus) : sku;
        if (meant == null) {
            throw Fields.invalidField("sku", "is required, because this sale has several items");
        }
        if (!skus.contains(meant)) {
            throw Refusals.unknownItem(sale.id(), meant).exception();
        }
        return meant;
    }

    public List<String> alternativesIn(SaleDefinition sale) {
        List<String> skus = alternatives.isEmpty() ? List.of() : sale.skus();
        for (String alternative : alternatives) {
            if (!Ids.isSku(alternative)) {
                throw Fields.invalidField("alternatives", "must be SKUs, of " + Ids.SKU_RULE);
            }
            if (!skus.contains(alternative)) {
                throw Refusals.unknownItem(sale.id(), alternative).exception();
            }
            if (alternative.equals(sku) || Collections.frequency(alternatives, alternative) > 1) {
                throw Fields.invalidField("alternatives", "repeats the choice '" + alternative + "'");
            }
        }
        return alternatives;
    }
}
