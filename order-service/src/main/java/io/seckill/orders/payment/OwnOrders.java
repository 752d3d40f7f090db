package io.seckill.orders.payment;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.provider.Providers;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Adds to orders what their buyers are told of their money. */
@Component
public class OwnOrders {
    private final Payments payments;
    private final RefundMapper refunds;
    private final OpenCheckoutMapper checkouts;
    private final boolean hasProviders;

    OwnOrders(Payments payments, RefundMapper refunds, OpenCheckoutMapper checkouts, Providers providers) {
        this.hasProviders = !providers.names().isEmpty();
        this.payments = payments;
        this.refunds = refunds;
        this.checkouts = checkouts;
    }

    /** Each payment is an event after the order's first, so an order without one needs no look at the payments. */
    public List<OwnOrder> of(List<Order> page) {
        Map<String, List<Payment>> paid = payments.byOrder(
                page.stream().filter(order -> order.version() > 1).toList());
        Map<String, List<Refund>> refunded = byOrder(
                paid.values().stream()
                        .flatMap(List::stream)
                        .filter(OwnOrder::goesBack)
                        .map(Payment::orderId),
                refunds::ofOrders,
                refund -> refund.orderId);
        Map<String, List<OwnOrder.OpenCheckout>> open = byOrder(
                page.stream()
                        .filter(order ->
                                hasProviders && !order.test() && order.status() == OrderStatus.AWAITING_PAYMENT)
                        .map(Order::id),
                checkouts::ofOrders,
                OwnOrder.OpenCheckout::orderId);
        return page.stream()
                .map(order -> OwnOrder.of(
                        order,
                        paid.getOrDefault(order.id(), List.of()),
                        refunded.getOrDefault(order.id(), List.of()),
                        open.getOrDefault(order.id(), List.of())))
                .toList();
    }

    private static <T> Map<String, List<T>> byOrder(
            Stream<String> orderIds, Function<Literal, List<T>> read, Function<T, String> orderId) {
        List<String> ids = orderIds.toList();
        return ids.isEmpty()
                ? Map.of()
                : read.apply(Literal.list(ids)).stream().collect(Collectors.groupingBy(orderId));
    }
}
