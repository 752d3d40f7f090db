package io.seckill.orders.payment;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.Orders;
import io.seckill.orders.order.Transition;
import io.seckill.orders.provider.ProviderBooks;
import io.seckill.orders.shipment.Shipments;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private final OpenCheckouts checkouts;
    private final Shipments shipments;
    private final Clock clock;

    Payments(
            PaymentMapper payments,
            Orders orders,
            RefundMapper refunds,
            Books books,
            OpenCheckouts checkouts,
            Shipments shipments,
            Clock clock) {
        this.checkouts = checkouts;
        this.shipments = shipments;
        this.books = books;
        this.refunds = refunds;
        this.payments = payments;
        this.orders = orders;
        this.clock = clock;
    }

    /** For money that a provider has taken. */
    @Transactional
    public void report(Order seen, Report report) {
        Order locked = orders.lock(seen);
        Payment reported = report.toPayment(locked, clock.instant(), null);
        if (storedBefore(reported) == null) {
            store(Map.of(locked.seq(), reported));
            if (reported.reason() != null) {
                // Its account asks the provider to pay it back.
                books.change(reported, account -> true);
            }
        }
    }

    /** The shop's reports. True if any was new. */
    @Transactional(propagation = Propagation.MANDATORY)
    boolean report(OrderBatch<Report> batch) {
        Map<Long, Payment> fresh = new LinkedHashMap<>();
        batch.answer((call, report, order) -> {
            Orders.requireVerdict(order);
            Payment reported = report.toPayment(order, clock.instant(), call.operator());
            // One that pays its order is nearly always new, so a batch leaves that check to the insert.
            Payment known = reported.reason() == null && !batch.isAlone() ? null : storedBefore(reported);
            return known != null ? known : fresh.computeIfAbsent(order.seq(), seq -> reported);
        });
        return store(fresh);
    }

    /** No money moves in a test payment, so one that comes too late is refused and not owed. True if any was new. */
    @Transactional(propagation = Propagation.MANDATORY)
    boolean payForTest(OrderBatch<Fields> batch) {
        Map<Long, Payment> fresh = new LinkedHashMap<>();
        Map<String, OpenCheckout> held = checkouts.ofTheShop(batch.orders());
        batch.answer((call, none, order) -> {
            if (!order.test()) {
                throw Code.FORBIDDEN.exception("Only an order of a test sale can be paid this way.");
            }
            Orders.requireVerdict(order);
            if (held.containsKey(order.id())) {
                throw OpenCheckouts.heldByTheShop();
            }
            return switch (order.status()) {
                case AWAITING_PAYMENT -> {
                    fresh.put(order.seq(), Report.forTest(order).toPayment(order, clock.instant(), null));
                    yield order.after(Transition.PAY);
                }
                case PAID -> order;
                default -> throw Orders.conflict(order, "cannot be paid");
            };
        });
        return store(fresh);
    }

    /** What paid for orders that have just been voided is owed back. A free one has no payment. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void oweBack(List<Order> voided) {
        Map<String, Order> byId = voided.stream().collect(Collectors.toMap(Order::id, order -> order));
        List<Payment> applied = payments.ofOrders(Literal.list(byId.keySet())).stream()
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
        Map<String, List<Refund>> refunded =
                byOrder(byOrder.keySet().stream(), refunds::ofOrders, refund -> refund.orderId);
        Map<String, OpenCheckout> held = checkouts.ofTheShop(page);
        Set<String> shipped = shipments.among(
                page.stream().filter(order -> byOrder.containsKey(order.id())).toList());
        return page.stream()
                .map(order -> new OrderDetail(
                        order,
                        byOrder.getOrDefault(order.id(), List.of()),
                        refunded.getOrDefault(order.id(), List.of()).stream()
                                .map(Refund::view)
                                .toList(),
                        OrderDetail.ShopCheckout.of(held.get(order.id())),
                        shipped.contains(order.id())))
                .toList();
    }

    Map<String, List<Payment>> byOrder(List<Order> page) {
        return byOrder(page.stream().map(Order::id), payments::ofOrders, Payment::orderId);
    }

    static <T> Map<String, List<T>> byOrder(
            Stream<String> orderIds, Function<Literal, List<T>> read, Function<T, String> orderId) {
        List<String> ids = orderIds.toList();
        return ids.isEmpty()
                ? Map.of()
                : read.apply(Literal.list(ids)).stream().collect(Collectors.groupingBy(orderId));
    }

    /** Null if its reference is new. */
    private @Nullable Payment storedBefore(Payment reported) {
        Payment known = payments.find(reported.reference()).orElse(null);
        if (known != null && !reported.repeats(known)) {
            throw reused();
        }
        return known;
    }

    /** New payments, by the {@code seq} of their locked orders. False if there is none. */
    private boolean store(Map<Long, Payment> fresh) {
        if (fresh.isEmpty()) {
            return false;
        }
        try {
            payments.insert(Literal.records(fresh.values(), PaymentMapper.COLUMNS));
        } catch (DuplicateKeyException e) {
            throw reused();
        }
        Map<Long, String> applied = new LinkedHashMap<>();
        Map<Long, String> owed = new LinkedHashMap<>();
        fresh.forEach((seq, payment) -> (payment.reason() == null ? applied : owed).put(seq, payment.reference()));
        if (!applied.isEmpty()) {
            orders.payAll(List.copyOf(applied.keySet()), List.copyOf(applied.values()));
        }
        if (!owed.isEmpty()) {
            orders.announceRefundsDue(List.copyOf(owed.keySet()), List.copyOf(owed.values()));
        }
        return true;
    }

    private static ProblemException reused() {
        return Code.KEY_REUSED.exception(
                "This reference was reported with another order, amount, extras, discount or currency.");
    }
}
