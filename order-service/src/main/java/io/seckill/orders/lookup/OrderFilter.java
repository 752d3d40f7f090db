package io.seckill.orders.lookup;

import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Parameters;
import io.seckill.orders.order.OrderStatus;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the orders of a list have in common. {@code from} is included, and {@code to} is not. */
record OrderFilter(
        @Nullable String saleId,
        @Nullable String buyerId,
        @Nullable OrderStatus status,
        @Nullable String sku,
        @Nullable Instant from,
        @Nullable Instant to,
        @Nullable String reference) {
    /** The query of an operator's list or export. */
    static ListQuery query(Map<String, List<String>> parameters) {
        return new ListQuery(parameters, "saleId", "status", "buyerId", "sku", "from", "to", "reference");
    }

    static OrderFilter of(ListQuery query, @Nullable String buyerId) {
        if (buyerId != null && !Ids.isBuyerId(buyerId)) {
            throw Parameters.invalid("buyerId", "must have 1 to 128 characters");
        }
        return new OrderFilter(
                query.nameFilter("saleId"),
                buyerId,
                query.filter("status", OrderStatus.class),
                query.skuFilter(),
                query.timeFilter("from"),
                query.timeFilter("to"),
                query.filter("reference"));
    }

    static OrderFilter ofBuyer(@Nullable String saleId, String buyerId) {
        return new OrderFilter(saleId, buyerId, null, null, null, null, null);
    }
}
