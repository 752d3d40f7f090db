package io.seckill.orders.lookup;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import io.seckill.orders.payment.OrderDetail;
import io.seckill.orders.payment.OwnOrder;
import io.seckill.orders.payment.OwnOrders;
import io.seckill.orders.payment.Payments;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record OrderController(Orders orders, LookupMapper lists, Payments payments, OwnOrders forBuyers) {

    @PostMapping("/internal/v1/order-reads")
    List<CallAnswer> orderReads(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<Call> batch = new OrderBatch<>(orders, calls, alone, call -> call);
        Map<String, OwnOrder> shown = forBuyers.of(batch.read()).stream()
                .collect(Collectors.toMap(own -> own.order().id(), own -> own));
        batch.answer((call, same, order) -> shown.get(order.id()));
        return batch.answers();
    }

    @GetMapping("/admin/v1/orders")
    Page<Order> allOrders(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = OrderFilter.query(parameters);
        return page(query, query.filter("buyerId"));
    }

    @GetMapping("/admin/v1/orders/{id}")
    OrderDetail anyOrder(@PathVariable String id) {
        return payments.details(List.of(orders.get(id))).get(0);
    }

    /** For the support view, which stock-service puts together. */
    @GetMapping("/internal/v1/sales/{saleId}/orders")
    List<OrderDetail> ofBuyer(@PathVariable String saleId, @RequestHeader(InternalHeaders.BUYER) String buyer) {
        return payments.details(
                lists.page(OrderFilter.ofBuyer(saleId, InternalHeaders.decodeBuyer(buyer)), 0, Limits.PAGE_SIZE));
    }

    /** For all that is kept of a buyer. */
    @GetMapping("/internal/v1/orders")
    Page<OrderDetail> allOfBuyer(
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestParam MultiValueMap<String, String> parameters) {
        Page<Order> page = page(new ListQuery(parameters), InternalHeaders.decodeBuyer(buyer));
        return new Page<>(payments.details(page.items()), page.next());
    }

    private Page<Order> page(ListQuery query, @Nullable String buyerId) {
        return query.page(
                lists.page(OrderFilter.of(query, buyerId), query.afterNumber(), query.rowsToFetch()), Order::seq);
    }
}
