package io.seckill.orders.correction;

import io.seckill.common.wire.correction.OrdersToVoid;
import io.seckill.common.wire.correction.VoidedOrders;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.payment.Payments;
import io.seckill.orders.shipment.Shipments;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Takes back the orders of one batch that await payment or are paid. Any other stays as it is, so a repeat changes nothing. */
@Component
record Voids(Orders orders, Payments payments, Shipments shipments) {
    /** In the caller's transaction. */
    VoidedOrders apply(OrdersToVoid some) {
        Map<String, Order> found = some.dryRun() ? orders.stored(some.orderIds()) : orders.lockIfFree(some.orderIds());
        found.values().removeIf(order -> order.status() == OrderStatus.ACCEPTED);
        List<Order> unpaid = withStatus(found, OrderStatus.AWAITING_PAYMENT);
        List<Order> paid = withStatus(found, OrderStatus.PAID);
        Set<String> shipped = shipments.among(paid);
        if (!some.dryRun()) {
            change(unpaid, some.restock() ? Transition.VOID_UNPAID_AND_RESTOCK : Transition.VOID_UNPAID);
            if (!paid.isEmpty()) {
                takeBack(paid, shipped, some.restock());
            }
        }
        return new VoidedOrders(
                (long) unpaid.size() + paid.size(),
                Stream.concat(unpaid.stream(), paid.stream())
                        .mapToLong(Order::quantity)
                        .sum(),
                paid.stream()
                        .filter(order -> shipped.contains(order.id()))
                        .mapToLong(Order::quantity)
                        .sum(),
                payments.heldFor(paid),
                some.orderIds().stream().filter(id -> !found.containsKey(id)).toList());
    }

    /** Units that have left the shop are never offered again. */
    private void takeBack(List<Order> paid, Set<String> shipped, boolean restock) {
        paid.stream()
                .collect(Collectors.groupingBy(order -> restock && !shipped.contains(order.id())
                        ? Transition.VOID_PAID_AND_RESTOCK
                        : Transition.VOID_PAID))
                .forEach((transition, alike) -> change(alike, transition));
        payments.oweBack(paid);
    }

    private void change(List<Order> locked, Transition transition) {
        orders.changeAll(locked.stream().map(Order::seq).toList(), transition, null);
    }

    private static List<Order> withStatus(Map<String, Order> found, OrderStatus status) {
        return found.values().stream().filter(order -> order.status() == status).toList();
    }
}
