package io.seckill.orders.release;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import java.util.ArrayList;
import java.util.List;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record CancelController(Orders orders, Feed feed, TransactionTemplate transaction) {
    @PostMapping("/internal/v1/cancels")
    List<CallAnswer> cancels(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<Fields> batch = new OrderBatch<>(orders, calls, alone, OrderBatch::noFields);
        batch.change(transaction, () -> cancel(batch));
        return feed.onceAllPublished(batch.answers());
    }

    private void cancel(OrderBatch<Fields> batch) {
        List<Long> unpaid = new ArrayList<>();
        batch.answer((call, none, order) -> {
            Orders.requireVerdict(order);
            return switch (order.status()) {
                case AWAITING_PAYMENT -> {
                    unpaid.add(order.seq());
                    yield order.after(Transition.CANCEL);
                }
                case CANCELLED -> order;
                default ->
                    throw Code.CONFLICT.exception("The order is " + order.status() + ", so it cannot be cancelled.");
            };
        });
        orders.changeAll(unpaid, Transition.CANCEL, null);
    }
}
