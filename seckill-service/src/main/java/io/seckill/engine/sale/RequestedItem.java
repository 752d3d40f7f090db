package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The item and the quantity that a request names, if it does. */
public record RequestedItem(@Nullable String sku, @Nullable Integer quantity) {
    public static RequestedItem parse(Fields body) {
        return new RequestedItem(
                body.has("sku") ? body.sku() : null,
                body.has("quantity") ? body.integer("quantity", 1, Limits.QUANTITY, 1) : null);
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
}
