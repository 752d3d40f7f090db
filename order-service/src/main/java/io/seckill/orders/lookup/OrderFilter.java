package io.seckill.orders.lookup;

import io.seckill.common.request.Ids;
import io.seckill.common.request.ListQuery;
import io.seckill.orders.order.OrderStatus;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

record OrderFilter(
        @Nullable String saleId,
        @Nullable String buyerId,
        @Nullable OrderStatus status) {
    static OrderFilter of(ListQuery query, @Nullable String buyerId) {
        String saleId = query.filter("saleId");
        if (saleId != null && !Ids.isName(saleId)) {
            throw ListQuery.invalid("saleId", "must be " + Ids.NAME_RULE);
        }
        if (buyerId != null && !Ids.isBuyerId(buyerId)) {
            throw ListQuery.invalid("buyerId", "must have 1 to 128 characters");
        }
        String status = query.filter("status");
        try {
            return new OrderFilter(saleId, buyerId, status == null ? null : OrderStatus.valueOf(status));
        } catch (IllegalArgumentException e) {
            throw ListQuery.invalid("status", "must be one of " + Arrays.toString(OrderStatus.values()));
        }
    }
}
