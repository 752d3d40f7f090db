package io.seckill.orders.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Fields;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderBatch;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.payment.OpenCheckout;
import io.seckill.orders.payment.OrderDetail;
import io.seckill.orders.payment.Payment;
import io.seckill.orders.payment.Payments;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The shop's own checkouts (P15). Each change is made under the order's row lock, as a cancel and an expiry are. */
@Component
record ShopCheckouts(
        CheckoutMapper rows, Checkouts checkouts, Orders orders, Payments payments, Journal journal, Clock clock) {
    private static final int USUAL_SECONDS = 120;

    /** A shop that renews for ever must not keep a unit from the other buyers for ever. */
    private static final Duration PAST_PAY_BY = Duration.ofHours(1);

    private static final Counter DOUBLED = Metrics.counter("seckill.checkouts.doubled");

    record Request(String reference, int seconds) {
        static Request parse(Call call) {
            Fields fields = Fields.parse(call.bodyBytes()).only("reference", "seconds");
            return new Request(
                    fields.key("reference"),
                    fields.integer("seconds", 1, (int) PAST_PAY_BY.toSeconds(), USUAL_SECONDS));
        }
    }

    private record Opening(Order order, String reference, Instant until) {
        /** The same each time, so that a renewal finds its row. */
        String number() {
            return UUID.nameUUIDFromBytes((order.id() + ' ' + reference).getBytes(UTF_8))
                    .toString()
                    .replace("-", "");
        }
    }

    /** Opens or renews one for each call of the locked batch. */
    void open(OrderBatch<Request> batch) {
        Instant now = clock.instant();
        Map<String, List<Checkout>> stored =
                checkouts.of(batch.orders().stream().map(Order::id).toList());
        Map<String, Payment> paid = payments.paidBy(batch.orders().stream()
                .filter(order -> order.status() == OrderStatus.PAID || order.status() == OrderStatus.REFUNDED)
                .toList());
        List<Opening> openings = new ArrayList<>();
        batch.answer((call, request, order) -> {
            Payment payment = paid.get(order.id());
            if (payment == null || !request.reference().equals(payment.checkout())) {
                openings.add(opening(order, request, stored.getOrDefault(order.id(), List.of()), now));
            }
            return null;
        });
        store(openings, now);
        Map<String, OrderDetail> shown = payments.details(batch.orders()).stream()
                .collect(Collectors.toMap(detail -> detail.order().id(), detail -> detail));
        batch.answer((call, request, order) -> shown.get(order.id()));
    }

    /** Only the order's status says what is late, so a renewal that an outage has held up still counts. */
    private static Opening opening(Order order, Request request, List<Checkout> earlier, Instant now) {
        Orders.requireVerdict(order);
        if (order.status() != OrderStatus.AWAITING_PAYMENT) {
            throw Orders.conflict(order, "cannot be paid");
        }
        List<Checkout> others = earlier.stream()
                .filter(one -> !request.reference().equals(one.reference()))
                .toList();
        for (Checkout other : others) {
            if (other.isOpen(now)) {
                DOUBLED.increment();
                throw Code.CONFLICT
                        .problem("The order has another checkout open.")
                        .with("checkout", other.provider())
                        .exception();
            }
        }
        Checkouts.requireRoomBeside(others);
        Instant latest = requireNonNull(order.payBy()).plus(PAST_PAY_BY);
        if (!now.isBefore(latest)) {
            throw Code.CONFLICT.exception("The order's time to pay has been over for an hour.");
        }
        return new Opening(
                order, request.reference(), Collections.min(List.of(now.plusSeconds(request.seconds()), latest)));
    }

    private void store(List<Opening> openings, Instant now) {
        if (openings.isEmpty()) {
            return;
        }
        rows.openForTheShop(Literal.rows(
                openings,
                one -> List.of(
                        one.number(),
                        one.order().id(),
                        one.reference(),
                        OpenCheckout.SHOP,
                        Checkout.Status.OPEN,
                        one.order().amountDue(),
                        one.order().currency(),
                        now,
                        one.until())));
        journal.wroteAll(CheckoutMapper.TABLE, openings, Opening::number);
    }

    /** In the caller's transaction. One that is unknown or over is left alone. */
    void end(Order seen, String reference) {
        Order order = orders.lock(seen);
        for (Checkout checkout : checkouts.of(List.of(order.id())).getOrDefault(order.id(), List.of())) {
            if (reference.equals(checkout.reference()) && checkout.status() == Checkout.Status.OPEN) {
                rows.end(checkout, Checkout.Status.CLOSED, null);
                journal.wrote(CheckoutMapper.TABLE, checkout.number());
            }
        }
    }
}
