package io.seckill.orders.payment;

import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.BriefWait;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RefundController(
        Orders orders, RefundRequests requests, RefundMapper refunds, Payments payments, BriefWait briefly, Feed feed) {
    @PostMapping("/admin/v1/orders/{id}/refunds")
    OrderDetail refund(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        RefundRequest request = RefundRequest.parse(body, operator);
        requests.apply(orders.get(id), request);
        briefly.until(() -> !requests.isPending(id, request));
        return feed.oncePublished(payments.details(List.of(orders.get(id))).get(0));
    }

    @GetMapping("/admin/v1/refunds")
    Page<Refund.View> list(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "status", "saleId");
        return query.page(
                        refunds.page(
                                query.filter("status", Refund.Status.class),
                                query.nameFilter("saleId"),
                                query.afterNumber(),
                                query.rowsToFetch()),
                        refund -> refund.seq)
                .map(Refund::view);
    }
}
