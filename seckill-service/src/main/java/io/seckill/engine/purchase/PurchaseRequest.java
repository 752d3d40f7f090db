package io.seckill.engine.purchase;

import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Ids;
import io.seckill.engine.sale.RequestedOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A buyer's request, checked for everything that does not depend on the sale. A token is its own key. */
record PurchaseRequest(
        String buyerId,
        String key,
        boolean hasToken,
        RequestedOrder order,
        @Nullable String network) {
    static PurchaseRequest parse(VerifiedBuyer who, List<String> keyHeaders, byte[] body) {
        Fields fields = Fields.parse(body)
                .only("sku", "quantity", "rates", "token", "expectedPrice", "expectedAmount", "metadata");
        boolean hasToken = fields.has("token");
        String key = hasToken ? fields.text("token", 1024) : Ids.idempotencyKey(keyHeaders);
        return new PurchaseRequest(who.buyerId(), key, hasToken, RequestedOrder.parse(fields), who.network());
    }
}
