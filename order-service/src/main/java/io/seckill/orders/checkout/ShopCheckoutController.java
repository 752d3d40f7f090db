package io.seckill.orders.checkout;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ShopCheckoutController(Orders orders, ShopCheckouts checkouts, Feed feed, TransactionTemplate transaction) {
    @PostMapping("/internal/v1/shop-checkouts")
    List<CallAnswer> open(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<ShopCheckouts.Request> batch = new OrderBatch<>(orders, calls, alone, ShopCheckouts.Request::parse);
        batch.change(transaction, () -> checkouts.open(batch));
        return feed.onceAllPublished(batch.answers());
    }

    @DeleteMapping("/admin/v1/orders/{id}/checkouts")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void end(@PathVariable String id, @RequestParam String reference) {
        Order order = orders.get(id);
        transaction.executeWithoutResult(status -> checkouts.end(order, reference));
    }
}
