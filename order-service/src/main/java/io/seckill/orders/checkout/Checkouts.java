package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Code;
import io.seckill.orders.inquiry.Inquiries;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.payment.OpenCheckouts;
import io.seckill.orders.payment.Payments;
import io.seckill.orders.payment.Report;
import io.seckill.orders.provider.Provider;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The changes to a checkout that also concern its order, each under the order's row lock. */
@Component
class Checkouts {
    private static final int MOST_PER_ORDER = 20;

    /** A buyer who asks again within this time is told of a refusal, and later gets another try. */
    private static final Duration REFUSAL_STANDS = Duration.ofMinutes(1);

    /** A shorter wait is not worth an event. */
    private static final long LEAST_SECONDS_GIVEN_BACK = 5;

    private final CheckoutMapper rows;
    private final Orders orders;
    private final Payments payments;
    private final Inquiries inquiries;
    private final Clock clock;
    private final Journal journal;

    /** A checkout to store. */
    record Wanted(Order order, CheckoutRequest request, String description) {}

    Checkouts(
            CheckoutMapper rows, Orders orders, Payments payments, Inquiries inquiries, Clock clock, Journal journal) {
        this.journal = journal;
        this.inquiries = inquiries;
        this.rows = rows;
        this.orders = orders;
        this.payments = payments;
        this.clock = clock;
    }

    /** Each order's checkouts, the newest first. */
    Map<String, List<Checkout>> of(Collection<String> orderIds) {
        return orderIds.isEmpty()
                ? Map.of()
                : rows.newestFirst(Literal.list(orderIds)).stream().collect(Collectors.groupingBy(Checkout::orderId));
    }

    /** The one that a request is answered with, if there is any yet. Throws a 409 if the order takes none. */
    Optional<Checkout> current(Order order, CheckoutRequest request, Map<String, List<Checkout>> byOrder) {
        if (order.status() != OrderStatus.AWAITING_PAYMENT) {
            throw Orders.conflict(order, "cannot be paid");
        }
        if (order.test()) {
            throw Code.CONFLICT.exception("A test sale takes no real money. Its orders are paid at /test-payment.");
        }
        if (order.needsAddress() && order.address() == null) {
            throw Code.CONFLICT
                    .problem("The order needs an address first.")
                    .with("field", "address")
                    .exception();
        }
        Instant now = clock.instant();
        List<Checkout> all = byOrder.getOrDefault(order.id(), List.of());
        if (all.stream().anyMatch(one -> one.isOfTheShop() && one.isOpen(now))) {
            throw OpenCheckouts.heldByTheShop();
        }
        Optional<Checkout> current = all.stream()
                .filter(one -> one.provider().equals(request.provider()) && one.device() == request.device())
                .findFirst()
                .filter(one -> switch (one.status()) {
                    case NEW -> true;
                    case REFUSED -> now.isBefore(requireNonNull(one.dueAt()).plus(REFUSAL_STANDS));
                    default -> one.canBeShown(now);
                });
        if (current.isEmpty() && !now.isBefore(requireNonNull(order.expiresAt()))) {
            throw Code.CONFLICT.exception("The order's time to pay is over.");
        }
        if (current.isEmpty()) {
            requireRoomBeside(all);
        }
        return current;
    }

    static void requireRoomBeside(List<Checkout> ofOrder) {
        if (ofOrder.size() >= MOST_PER_ORDER) {
            throw Code.CONFLICT.exception("The order has had " + MOST_PER_ORDER + " checkouts, which is the limit.");
        }
    }

    /** Gives each open call of the locked batch a checkout, unless another request just has. Both maps go by order. */
    Map<String, Checkout> create(OrderBatch<CheckoutRequest> batch, Map<String, String> descriptions) {
        Map<String, List<Checkout>> stored = of(descriptions.keySet());
        Map<String, Checkout> current = new HashMap<>();
        List<Wanted> wanted = new ArrayList<>();
        batch.answer((call, request, order) -> {
            current(order, request, stored)
                    .ifPresentOrElse(
                            checkout -> current.put(order.id(), checkout),
                            () -> wanted.add(new Wanted(order, request, requireNonNull(descriptions.get(order.id())))));
            return null;
        });
        if (!wanted.isEmpty()) {
            rows.insert(wanted, clock.instant());
            of(wanted.stream().map(one -> one.order().id()).toList())
                    .forEach((id, newestFirst) -> current.put(id, newestFirst.get(0)));
        }
        return current;
    }

    /** The buyer gets back the time that they have waited for the link. */
    @Transactional
    void opened(Checkout checkout, Provider.Link link, Instant nextLook) {
        Order order = orders.lock(orders.get(checkout.orderId()));
        if (rows.open(checkout.number(), link, clock.instant(), nextLook)) {
            journal.wrote(CheckoutMapper.TABLE, checkout.number());
            giveTimeBack(checkout, order);
        }
    }

    /** Likewise, so that they can pay another way. */
    @Transactional
    void refused(Checkout checkout) {
        Order order = orders.lock(orders.get(checkout.orderId()));
        if (rows.end(checkout, Checkout.Status.REFUSED, clock.instant())) {
            giveTimeBack(checkout, order);
        }
    }

    private void giveTimeBack(Checkout checkout, Order locked) {
        int seconds = secondsOwed(checkout, locked);
        if (seconds > 0) {
            orders.extendAll(List.of(locked.seq()), seconds);
        }
    }

    /** When the order will expire, if the checkout opens now. */
    Instant payableUntil(Checkout checkout, Order order) {
        return requireNonNullElse(order.expiresAt(), clock.instant()).plusSeconds(secondsOwed(checkout, order));
    }

    private int secondsOwed(Checkout checkout, Order order) {
        long waited = Duration.between(checkout.createdAt(), clock.instant()).toSeconds();
        return order.status() == OrderStatus.AWAITING_PAYMENT && waited >= LEAST_SECONDS_GIVEN_BACK
                ? Math.toIntExact(waited + 1)
                : 0;
    }

    /** Money has moved even if it is not what the order costs, so it is stored either way. */
    @Transactional
    void paid(Checkout checkout, Provider.Paid paid) {
        report(orders.get(checkout.orderId()), checkout.provider(), paid, false);
        markPaid(checkout);
    }

    /** False if no order here is the one that it names, as with another system's on the same account. */
    @Transactional
    boolean paidWithoutCheckout(String provider, Provider.Paid paid) {
        String orderId = paid.orderId();
        Order order = orderId == null ? null : orders.stored(List.of(orderId)).get(orderId);
        if (order != null) {
            report(order, provider, paid, true);
        }
        return order != null;
    }

    private void report(Order order, String provider, Provider.Paid paid, boolean checkoutLost) {
        payments.report(
                order,
                new Report(
                        paid.reference(),
                        paid.amount(),
                        paid.currency(),
                        paid.paidAt(),
                        0,
                        0,
                        null,
                        provider,
                        checkoutLost));
        if (paid.refundedAtLeast() != null) {
            inquiries.askAboutPayment(provider, paid.reference(), paid.refundedAtLeast());
        }
    }

    private void markPaid(Checkout checkout) {
        rows.markPaid(checkout.number());
    }
}
