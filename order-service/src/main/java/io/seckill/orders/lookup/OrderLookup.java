package io.seckill.orders.lookup;

import feign.FeignException;
import io.seckill.common.problem.Code;
import io.seckill.common.request.Ids;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.orders.order.Order;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class OrderLookup {
    private final LookupMapper orders;
    private final SeckillClient seckill;

    OrderLookup(LookupMapper orders, SeckillClient seckill) {
        this.orders = orders;
        this.seckill = seckill;
    }

    /** An order that is still on its way through Kafka is read from Redis, so that a winner is never told 404. */
    Optional<Order> find(String id) {
        if (!Ids.isOrderId(id)) {
            return Optional.empty();
        }
        try {
            return orders.find(id).or(() -> seckill.claim(id).map(Order::claimed));
        } catch (FeignException e) {
            throw Code.UNAVAILABLE.exception(
                    "The order is not stored yet, and seckill-service cannot say whether it exists. Ask again.");
        }
    }

    Page<Order> page(ListQuery query, @Nullable String buyerId) {
        return query.page(
                orders.page(OrderFilter.of(query, buyerId), query.afterNumber(), query.rowsToFetch()), Order::seq);
    }
}
