package io.seckill.engine.admission;

import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.request.Fields;
import io.seckill.common.request.Ids;
import io.seckill.common.request.Limits;
import io.seckill.common.sale.SaleDefinition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A buyer's request, checked for everything that does not depend on the sale. */
record PurchaseRequest(
        String buyerId,
        String key,
        boolean hasToken,
        @Nullable String sku,
        int quantity,
        @Nullable Long expectedPrice,
        Map<String, String> metadata) {

    static PurchaseRequest parse(String buyerId, List<String> keyHeaders, byte[] body) {
        Fields fields = Fields.parse(body).only("sku", "quantity", "token", "expectedPrice", "metadata");
        boolean hasToken = fields.has("token");
        return new PurchaseRequest(
                buyerId,
                hasToken ? fields.text("token", 1024) : Ids.idempotencyKey(keyHeaders),
                hasToken,
                fields.has("sku") ? fields.name("sku") : null,
                fields.integer("quantity", 1, Limits.QUANTITY, 1),
                fields.has("expectedPrice") ? fields.number("expectedPrice", 0, Limits.PRICE) : null,
                fields.strings("metadata", Limits.METADATA_BYTES));
    }

    /** The item that is meant in this sale. */
    String skuIn(SaleDefinition sale) {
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
