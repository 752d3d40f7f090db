package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.provider.ProviderBooks;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Every reported payment is kept: it pays its order, or is owed back. The order's row lock decides which. */
@Component
public class Payments {
    private final PaymentMapper payments;
    private final Orders orders;
    private final RefundMapper refunds;
    private final Books books;
    private final Clock clock;

    Payments(PaymentMapper payments, Orders orders, RefundMapper refunds, Books books, Clock clock) {
        this.books = books;
        this.refunds = refunds;
        this.payments = payments;
        this.orders = orders;
        this.clock = clock;
    }

    @Transactional
    public Payment report(Order seen, Report report, @Nullable String keyName) {
        return report(seen, report, order -> report.toPayment(order, clock.instant(), keyName));
    }

    /** For money that a provider has taken through a checkout that is not stored. It goes back. */
    @Transactional
    public Payment reportUnmatched(Order seen, Report report) {
        return report(seen, report, order -> report.toUnmatchedPayment(order, clock.instant()));
    }

    private Payment report(Order seen, Report report, Function<Order, Payment> ifNew) {
        Order order = orders.lock(seen);
        Payment payment = payments.find(report.reference()).orElseGet(() -> store(order, ifNew.apply(order)));
        if (!payment.orderId().equals(order.id()) || !report.repeats(payment)) {
            throw reused();
        }
        return payment;
    }

    /** No money moves in a test payment, so one that comes too late is refused and not owed. */
    @Transactional
    Order payForTest(Order seen) {
        Order order = orders.lock(seen);
        if (order.status() == OrderStatus.AWAITING_PAYMENT) {
            store(order, Report.forTest(order).toPayment(order, clock.instant(), null));
            return order.after(Transition.PAY);
        }
        if (order.status() != OrderStatus.PAID) {
            throw Code.CONFLICT.exception("The order is " + order.status() + ", so it cannot be paid.");
        }
        return order;
    }

    /** What paid for orders that have just been voided is owed back. A free one has no payment. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void oweBack(List<Order> voided) {
        Map<String, Order> byId = voided.stream().collect(Collectors.toMap(Order::id, order -> order));
        List<Payment> applied = payments.ofOrders(voided).stream()
                .filter(payment -> payment.outcome() == Payment.Outcome.APPLIED)
                .toList();
        if (!applied.isEmpty()) {
            orders.announceRefundsDue(
                    applied.stream()
                            .map(payment ->
                                    requireNonNull(byId.get(payment.orderId())).seq())
                            .toList(),
                    applied.stream().map(Payment::reference).toList());
            books.changeAll(applied, byId, Account::oweBack);
        }
    }

    /** What a void of these paid orders leaves to pay back. */
    public long heldFor(List<Order> paid) {
        return paidBy(paid).values().stream()
                .mapToLong(payment -> Math.max(
                        0,
                        payment.amount()
                                - payment.refunded()
                                - (payment.disputeStatus() == ProviderBooks.DisputeStatus.LOST
                                        ? payment.disputeAmount()
                                        : 0)))
                .sum();
    }

    /** The payment that paid each of the orders that had one, by the order's id. */
    public Map<String, Payment> paidBy(List<Order> page) {
        return byOrder(page).values().stream()
                .flatMap(List::stream)
                .filter(Payment::paidItsOrder)
                .collect(Collectors.toMap(Payment::orderId, payment -> payment, (first, other) -> first));
    }

    /** At a recovery's end. Kafka may have had an order's void, and not yet the event of its payment. */
    @Transactional
    public void oweBackWhatVoidsLeft() {
        List<String> ids = payments.appliedToVoided();
        if (!ids.isEmpty()) {
            oweBack(List.copyOf(orders.stored(ids).values()));
        }
    }

    public List<OrderDetail> details(List<Order> page) {
        Map<String, List<Payment>> byOrder = byOrder(page);
        Map<String, List<Refund.View>> refunded = refundsOf(byOrder.keySet());
        return page.stream()
                .map(order -> new OrderDetail(
                        order,
                        byOrder.getOrDefault(order.id(), List.of()),
                        refunded.getOrDefault(order.id(), List.of())))
                .toList();
    }

    private Map<String, List<Refund.View>> refundsOf(Collection<String> orderIds) {
        return orderIds.isEmpty()
                ? Map.of()
                : refunds.ofOrders(Literal.list(orderIds)).stream()
                        .map(Refund::view)
                        .collect(Collectors.groupingBy(Refund.View::orderId));
    }

    Map<String, List<Payment>> byOrder(List<Order> page) {
        return page.isEmpty()
                ? Map.of()
                : payments.ofOrders(page).stream().collect(Collectors.groupingBy(Payment::orderId));
    }

    Page<ListedPayment> page(ListQuery query) {
        Page<Payment> page = query.page(
                payments.page(
                        query.filter("outcome", Payment.Outcome.class),
                        query.nameFilter("saleId"),
                        query.afterNumber(),
                        query.rowsToFetch()),
                Payment::seq);
        Map<String, Order> paidFor = page.items().isEmpty()
                ? Map.of()
                : orders.stored(page.map(Payment::orderId).items());
        return page.map(payment -> ListedPayment.of(payment, paidFor.get(payment.orderId())));
    }

    List<PaymentMapper.Total> totals(ListQuery query) {
        return payments.totals(query.filter("outcome", Payment.Outcome.class), query.nameFilter("saleId"));
    }

    private Payment store(Order order, Payment payment) {
        try {
            payments.insert(List.of(payment));
        } catch (DuplicateKeyException e) {
            // This order is locked, so it was another order's report that came in between.
            throw reused();
        }
        if (payment.reason() == null) {
            orders.payAll(List.of(order.seq()), List.of(payment.reference()));
        } else {
            orders.announceRefundsDue(List.of(order.seq()), List.of(payment.reference()));
            if (payment.provider() != null) {
                books.change(payment, account -> true);
            }
        }
        return payment;
    }

    private static ProblemException reused() {
        return Code.KEY_REUSED.exception("This reference was reported with another order, amount, extras or currency.");
    }
}
