package io.seckill.orders.payment;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Finds the open checkouts of orders that await payment. The shop opens its own only under the order's lock. */
@Component
public record OpenCheckouts(OpenCheckoutMapper rows, Clock clock) {
    /** By the order's id. */
    Map<String, List<OpenCheckout>> of(List<Order> orders) {
        return Payments.byOrder(
                orders.stream()
                        .filter(order -> order.status() == OrderStatus.AWAITING_PAYMENT)
                        .map(Order::id),
                ids -> rows.ofOrders(ids, clock.instant()),
                OpenCheckout::orderId);
    }

    /** Only the shop's, of which an order has one at most. */
    public Map<String, OpenCheckout> ofTheShop(List<Order> orders) {
        return of(orders).values().stream()
                .flatMap(List::stream)
                .filter(checkout -> checkout.provider().equals(OpenCheckout.SHOP))
                .collect(Collectors.toMap(OpenCheckout::orderId, checkout -> checkout, (one, other) -> one));
    }

    /** For whatever would end an order, or pay it another way, during the shop's checkout (P15). */
    public static ProblemException heldByTheShop() {
        return Code.CONFLICT
                .problem("The shop has a checkout open on this order.")
                .with("checkout", OpenCheckout.SHOP)
                .exception();
    }
}
