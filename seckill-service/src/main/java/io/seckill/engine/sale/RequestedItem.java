package io.seckill.engine.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.SaleDefinition;
import org.jspecify.annotations.Nullable;

/** The item and the quantity that a request names, if it does. */
public record RequestedItem(@Nullable String sku, @Nullable Integer quantity) {
    public static RequestedItem parse(Fields body) {
        return new RequestedItem(
                body.has("sku") ? body.name("sku") : null,
                body.has("quantity") ? body.integer("quantity", 1, Limits.QUANTITY, 1) : null);
    }

    public int units() {
        return requireNonNullElse(quantity, 1);
    }

    /** The item that is meant in this sale. */
    public String skuIn(SaleDefinition sale) {
        if (sku == null) {
            if (sale.items().size() > 1) {
                throw Fields.invalidField("sku", "is required, because this sale has several items");
            }
            return sale.items().get(0).sku();
        }
        for (SaleDefinition.Item item : sale.items()) {
            if (item.sku().equals(sku)) {
                return sku;
            }
        }
        throw new ProblemException(Refusals.unknownItem(sale.id(), sku));
    }
}
