package io.seckill.engine.line;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.engine.sale.ExpectedCost;
import io.seckill.engine.sale.RequestedItem;
import java.util.List;
import java.util.Map;

/** The body of a join. Only an entry in a raffle has a cost and metadata, since no purchase follows that could. */
record JoinRequest(RequestedItem item, ExpectedCost expected, Map<String, String> metadata) {
    private static final List<String> OF_THE_ORDER = List.of("expectedPrice", "expectedAmount", "metadata");

    static JoinRequest parse(Fields body, boolean raffle) {
        body.only("sku", "quantity", "expectedPrice", "expectedAmount", "metadata");
        for (String field : OF_THE_ORDER) {
            if (!raffle && body.has(field)) {
                throw body.invalid(field, "is only for an entry in a raffle; here, send it with the purchase");
            }
        }
        return new JoinRequest(
                RequestedItem.parse(body), ExpectedCost.parse(body), body.strings("metadata", Limits.METADATA_BYTES));
    }
}
