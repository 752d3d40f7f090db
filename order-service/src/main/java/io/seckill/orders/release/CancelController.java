package io.seckill.orders.release;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.BatchChange;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
record CancelController(Orders orders, Feed feed, TransactionTemplate transaction) {

    @PostMapping("/api/v1/orders/{id}/cancel")
    Order cancel(
            @RequestHeader(InternalHeaders.BUYER) String buyer,
            @PathVariable String id,
            @RequestBody(required = false) byte @Nullable [] body) {
        Fields.parse(body).only();
        Order seen = orders.getOwn(id, buyer);
        return feed.oncePublished(requireNonNull(transaction.execute(status -> {
            Order order = orders.lock(seen);
            return switch (order.status()) {
                case AWAITING_PAYMENT -> orders.change(order, Transition.CANCEL, null);
                case CANCELLED -> order;
                default ->
                    throw Code.CONFLICT.exception("The order is " + order.status() + ", so it cannot be cancelled.");
            };
        })));
    }

    /** Takes the orders that their buyers can cancel now, in one transaction. Any other call is to come alone. */
    @PostMapping("/internal/v1/cancels")
    List<CallAnswer> cancels(@RequestBody List<Call> calls) {
        return feed.onceAllPublished(requireNonNull(transaction.execute(status -> {
            BatchChange change = BatchChange.of(
                    orders,
                    calls,
                    (call, order) -> order.buyerId().equals(call.buyer().buyerId()) && call.hasNoFields()
                            ? Optional.of(order.after(Transition.CANCEL))
                            : Optional.empty());
            if (!change.seqs().isEmpty()) {
                orders.changeAll(change.seqs(), Transition.CANCEL, null);
            }
            return change.answers();
        })));
    }
}
