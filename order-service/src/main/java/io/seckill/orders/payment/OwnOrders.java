package io.seckill.orders.payment;

import io.seckill.orders.order.Order;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Adds to orders what their buyers are told of their money. */
@Component
public record OwnOrders(Payments payments, RefundMapper refunds, OpenCheckouts checkouts) {
    /** Each payment is an event after the order's first, so an order without one needs no look at the payments. */
    public List<OwnOrder> of(List<Order> page) {
        Map<String, List<Payment>> paid = payments.byOrder(
                page.stream().filter(order -> order.version() > 1).toList());
        Map<String, List<Refund>> refunded = Payments.byOrder(
                paid.values().stream()
                        .flatMap(List::stream)
                        .filter(OwnOrder::goesBack)
                        .map(Payment::orderId),
                refunds::ofOrders,
                refund -> refund.orderId);
        Map<String, List<OpenCheckout>> open = checkouts.of(page);
        return page.stream()
                .map(order -> OwnOrder.of(
                        order,
                        paid.getOrDefault(order.id(), List.of()),
                        refunded.getOrDefault(order.id(), List.of()),
                        open.getOrDefault(order.id(), List.of())))
                .toList();
    }
}
