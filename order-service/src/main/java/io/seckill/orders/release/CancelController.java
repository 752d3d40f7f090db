package io.seckill.orders.release;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.change.Author;
import io.seckill.orders.change.Changes;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.payment.OpenCheckout;
import io.seckill.orders.payment.OpenCheckouts;
import io.seckill.orders.payment.OrderDetail;
import io.seckill.orders.payment.Payments;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record CancelController(
        Orders orders,
        OpenCheckouts checkouts,
        Payments payments,
        Changes changes,
        Feed feed,
        TransactionTemplate transaction) {
    @PostMapping("/internal/v1/cancels")
    List<CallAnswer> cancels(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        OrderBatch<Fields> batch = new OrderBatch<>(orders, calls, alone, OrderBatch::noFields);
        batch.change(transaction, () -> cancel(batch));
        return feed.onceAllPublished(batch.answers());
    }

    private void cancel(OrderBatch<Fields> batch) {
        List<Long> unpaid = new ArrayList<>();
        Map<String, OpenCheckout> held = checkouts.ofTheShop(batch.orders());
        batch.answer((call, none, order) -> {
            if (held.containsKey(order.id())) {
                throw OpenCheckouts.heldByTheShop();
            }
            if (isCancelled(order)) {
                return order;
            }
            unpaid.add(order.seq());
            return order.after(Transition.CANCEL);
        });
        orders.changeAll(unpaid, Transition.CANCEL, null);
    }

    /** The shop may also end an order on which it has a checkout open. */
    @PostMapping("/admin/v1/orders/{id}/cancel")
    OrderDetail letGo(
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body,
            @RequestAttribute String operator) {
        Author author = new Author(operator, Fields.parse(body).only("reason").reason());
        Order seen = orders.get(id);
        transaction.executeWithoutResult(status -> {
            Order order = orders.lock(seen);
            if (!isCancelled(order)) {
                orders.change(order, Transition.LET_GO, null);
                changes.record(author, "order.cancelled", order.id(), "", Map.of());
            }
        });
        return feed.oncePublished(payments.details(List.of(orders.get(id))).get(0));
    }

    /** Throws unless it is, or can be. */
    private static boolean isCancelled(Order order) {
        Orders.requireVerdict(order);
        return switch (order.status()) {
            case AWAITING_PAYMENT -> false;
            case CANCELLED -> true;
            default -> throw Code.CONFLICT.exception("The order is " + order.status() + ", so it cannot be cancelled.");
        };
    }
}
