package io.seckill.orders.shipment;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

@Component
public record Shipments(ShipmentMapper rows) {
    /** The ids of those that are shipped. */
    public Set<String> among(List<Order> orders) {
        return orders.isEmpty()
                ? Set.of()
                : rows.shippedAmong(Literal.list(orders.stream().map(Order::id).toList()));
    }
}
