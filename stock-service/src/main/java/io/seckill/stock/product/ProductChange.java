package io.seckill.stock.product;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.FieldChange;
import io.seckill.stock.file.ProductRow;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a request makes of one product.
 *
 * @param before null for a new one
 * @param stock only of a new one
 */
record ProductChange(
        String sku,
        @Nullable ProductValues before,
        ProductValues after,
        @Nullable Long stock) {
    static ProductChange of(ProductRow row, @Nullable Product known) {
        if (known == null) {
            String currency = row.currency(null);
            return new ProductChange(
                    row.sku(),
                    null,
                    new ProductValues(row.name(null), row.listPrice(currency, null), currency),
                    row.stock());
        }
        String currency = row.currency(known.currency());
        // An amount would mean something else in another currency.
        Long kept = known.currency() == null || known.currency().equals(currency) ? known.listPrice() : null;
        return new ProductChange(
                row.sku(),
                ProductValues.of(known),
                new ProductValues(row.name(known.name()), row.listPrice(currency, kept), currency),
                null);
    }

    boolean creates() {
        return before == null;
    }

    boolean updates() {
        return before != null && !before.equals(after);
    }

    /** For the mapper. All of a new product's stock is available, and an update ignores it. */
    static Literal rows(List<ProductChange> changes) {
        return Literal.rows(changes, ProductChange::row);
    }

    private List<?> row() {
        long units = requireNonNullElse(stock, 0L);
        return Arrays.asList(sku, after.name(), after.listPrice(), after.currency(), units, units, units);
    }

    ChangeLog.Entry entry() {
        return before == null
                ? new ChangeLog.Entry("product.created", sku, null, Map.of())
                : new ChangeLog.Entry(
                        "product.edited",
                        sku,
                        FieldChange.describe(FieldChange.between(Json.tree(before), Json.tree(after))),
                        Map.of("before", before, "after", after));
    }
}
