package io.seckill.orders.lookup;

import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Parameters;
import io.seckill.orders.order.OrderStatus;
import org.jspecify.annotations.Nullable;

record OrderFilter(
        @Nullable String saleId,
        @Nullable String buyerId,
        @Nullable OrderStatus status) {
    static OrderFilter of(ListQuery query, @Nullable String buyerId) {
        if (buyerId != null && !Ids.isBuyerId(buyerId)) {
            throw Parameters.invalid("buyerId", "must have 1 to 128 characters");
        }
        return new OrderFilter(query.nameFilter("saleId"), buyerId, query.filter("status", OrderStatus.class));
    }
}
