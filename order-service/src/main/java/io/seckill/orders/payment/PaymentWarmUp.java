package io.seckill.orders.payment;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Pays made-up orders as a shop's reports would. */
@Component
public record PaymentWarmUp(Orders orders, Payments payments, TransactionTemplate transaction) {
    /** In the transaction that has stored them, and that is rolled back. */
    public void pay(Collection<Order> madeUp) {
        List<Call> reports = madeUp.stream()
                .map(order -> Call.ofOperator(
                        order.id(),
                        "warm-up",
                        Json.bytes(Map.of(
                                "reference", order.id(), "amount", order.amountDue(), "currency", order.currency()))))
                .toList();
        OrderBatch<Report> batch = new OrderBatch<>(orders, reports, false, call -> Report.parse(call.bodyBytes()));
        batch.change(transaction, () -> payments.report(batch));
        if (!batch.answers().stream().allMatch(CallAnswer::succeeded)) {
            throw new IllegalStateException("A made-up payment was answered " + batch.answers());
        }
    }
}
