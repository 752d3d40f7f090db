package io.seckill.engine.purchase;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.engine.sale.ExpectedCost;
import io.seckill.engine.sale.RequestedItem;
import java.util.List;
import java.util.Map;

/** A buyer's request, checked for everything that does not depend on the sale. A token is its own key. */
record PurchaseRequest(
        String buyerId,
        String key,
        boolean hasToken,
        RequestedItem item,
        ExpectedCost expected,
        Map<String, String> metadata) {
    static PurchaseRequest parse(String buyerId, List<String> keyHeaders, byte[] body) {
        Fields fields =
                Fields.parse(body).only("sku", "quantity", "token", "expectedPrice", "expectedAmount", "metadata");
        boolean hasToken = fields.has("token");
        return new PurchaseRequest(
                buyerId,
                hasToken ? fields.text("token", 1024) : Ids.idempotencyKey(keyHeaders),
                hasToken,
                RequestedItem.parse(fields),
                ExpectedCost.parse(fields),
                fields.strings("metadata", Limits.METADATA_BYTES));
    }
}
