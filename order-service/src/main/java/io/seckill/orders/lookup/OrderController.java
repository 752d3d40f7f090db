package io.seckill.orders.lookup;

import io.seckill.common.internal.InternalHeaders;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.request.ListQuery;
import io.seckill.common.request.Page;
import io.seckill.orders.order.Order;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderController {
    private final OrderLookup orders;

    OrderController(OrderLookup orders) {
        this.orders = orders;
    }

    @GetMapping("/api/v1/orders")
    Page<Order> ownOrders(
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @RequestParam MultiValueMap<String, String> parameters) {
        return orders.page(new ListQuery(parameters, "saleId", "status"), InternalHeaders.decodeBuyer(buyer));
    }

    @GetMapping("/api/v1/orders/{id}")
    Order ownOrder(@RequestHeader(InternalHeaders.BUYER) String buyer, @PathVariable String id) {
        String buyerId = InternalHeaders.decodeBuyer(buyer);
        return orders.find(id).filter(order -> order.buyerId().equals(buyerId)).orElseThrow(() -> unknown(id));
    }

    @GetMapping("/admin/v1/orders")
    Page<Order> allOrders(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "saleId", "status", "buyerId");
        return orders.page(query, query.filter("buyerId"));
    }

    @GetMapping("/admin/v1/orders/{id}")
    Order anyOrder(@PathVariable String id) {
        return orders.find(id).orElseThrow(() -> unknown(id));
    }

    private static ProblemException unknown(String id) {
        return Code.NOT_FOUND.exception("There is no order '" + id + "'.");
    }
}
