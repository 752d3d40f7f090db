package io.seckill.orders.payment;

import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record PaymentController(
        Orders orders, Payments payments, PaymentMapper rows, Feed feed, TransactionTemplate transaction) {
    @PostMapping("/internal/v1/payment-reports")
    List<CallAnswer> reports(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        return pay(new OrderBatch<>(orders, calls, alone, call -> Report.parse(call.bodyBytes())), payments::report);
    }

    @PostMapping("/internal/v1/test-payments")
    List<CallAnswer> testPayments(@RequestBody List<Call> calls, @RequestParam(defaultValue = "false") boolean alone) {
        return pay(new OrderBatch<>(orders, calls, alone, OrderBatch::noFields), payments::payForTest);
    }

    private <R> List<CallAnswer> pay(OrderBatch<R> batch, Predicate<OrderBatch<R>> storesAny) {
        batch.change(transaction, () -> {
            if (storesAny.test(batch)) {
                feed.positionIfFree();
            }
        });
        return feed.onceAllPublished(batch.answers());
    }

    @GetMapping("/admin/v1/payments")
    Page<ListedPayment> list(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "outcome", "saleId");
        Payment.Outcome outcome = query.filter("outcome", Payment.Outcome.class);
        Page<Payment> page = query.page(
                rows.page(outcome, query.nameFilter("saleId"), query.afterNumber(), query.rowsToFetch()), Payment::seq);
        Map<String, Order> paidFor = orders.stored(page.map(Payment::orderId).items());
        return page.map(payment -> ListedPayment.of(payment, paidFor.get(payment.orderId())));
    }

    @GetMapping("/admin/v1/payments/totals")
    Page<PaymentMapper.Total> totals(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters, "outcome", "saleId");
        return new Page<>(
                rows.totals(query.filter("outcome", Payment.Outcome.class), query.nameFilter("saleId")), null);
    }
}
