package io.seckill.orders.restore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.request.Ids;
import io.seckill.orders.feed.Stretch;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.NewAddress;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.ticket.TicketEvents;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** Puts events back at their positions, and brings their orders and payments up to them. A repeat changes nothing. */
@Component
record EventRestore(RestoreMapper rows, Orders known, TicketEvents tickets) {
    boolean lacks(Stretch stretch) {
        return stretch.upTo() > rows.head();
    }

    void takeBack(Stretch stretch) {
        takeBack(stretch.events());
        rows.moveHead(stretch.after(), stretch.upTo());
    }

    private void takeBack(List<Stretch.Entry> entries) {
        if (entries.isEmpty()) {
            return;
        }
        Map<String, Order> orders =
                known.stored(entries.stream().map(Stretch.Entry::orderId).toList());
        List<List<?>> payments = new ArrayList<>();
        List<List<?>> events = new ArrayList<>();
        List<List<?>> releases = new ArrayList<>();
        Map<TicketEvents.Key, Long> ofTickets = tickets.takeBack(entries.stream()
                .filter(entry -> entry.type().isOfATicket())
                .map(entry -> new TicketEvents.News(
                        entry.orderId(), entry.type(), requireNonNull(entry.buyerId()), entry.payBy()))
                .toList());
        for (Stretch.Entry entry : entries) {
            if (entry.type().isOfATicket()) {
                events.add(event(
                        entry, requireNonNull(ofTickets.get(new TicketEvents.Key(entry.orderId(), entry.type())))));
                continue;
            }
            // Money is kept even if Kafka no longer has its order.
            if (entry.reference() != null) {
                payments.add(payment(entry));
            }
            if (entry.address() != null) {
                known.setAddresses(List.of(new NewAddress(entry.orderId(), entry.address(), entry.network())));
            }
            Order before = orders.get(entry.orderId());
            if (before == null || !entry.type().isShown()) {
                continue;
            }
            events.add(event(entry, before.seq()));
            Order after = after(before, entry);
            orders.put(after.id(), after);
            // The release may have been lost before it was sent. The ledger takes one twice without harm.
            Release.Reason release = after.release();
            if (release != null && before.release() == null) {
                releases.add(List.of(after.id(), after.saleId(), after.buyerId(), release));
            }
        }
        insert(payments, rows::storePayments);
        insert(events, rows::storeEvents);
        insert(releases, rows::release);
        if (!orders.isEmpty()) {
            rows.updateRows(Literal.records(orders.values(), RestoreMapper.ORDER));
        }
    }

    /** An order that was just taken back counts its time to pay from now, and gets its real deadline here. */
    private static Order after(Order order, Stretch.Entry entry) {
        boolean newer = entry.version() > order.version();
        OrderStatus status = newer ? entry.status() : order.status();
        Instant payBy = entry.version() >= order.version() ? entry.payBy() : order.payBy();
        boolean ended = status == OrderStatus.REFUNDED || status == OrderStatus.CANCELLED;
        Duration grace = order.payBy() == null || order.expiresAt() == null
                ? Duration.ZERO
                : Duration.between(order.payBy(), order.expiresAt());
        return new Order(
                order.seq(),
                order.id(),
                order.saleId(),
                order.buyerId(),
                order.sku(),
                order.quantity(),
                order.unitPrice(),
                order.currency(),
                status,
                order.createdAt(),
                payBy,
                status == OrderStatus.AWAITING_PAYMENT && payBy != null ? payBy.plus(grace) : null,
                order.metadata(),
                order.test(),
                Math.max(order.version(), entry.version()),
                newer ? ended && entry.restocked() : order.restocked(),
                newer ? ended && Boolean.TRUE.equals(entry.voided()) : order.voided(),
                order.shippingFee(),
                order.needsAddress(),
                order.address(),
                order.refunded(),
                order.rateLines(),
                order.total(),
                order.network());
    }

    private static List<?> event(Stretch.Entry entry, long orderSeq) {
        return Arrays.asList(
                entry.position(),
                orderSeq,
                entry.type(),
                entry.version(),
                entry.status(),
                entry.reference(),
                entry.occurredAt(),
                entry.payBy(),
                requireNonNullElse(entry.refunded(), 0L));
    }

    /** An entry shows its payment as it was a moment later, so only the refund's own event counts as one. */
    private static List<?> payment(Stretch.Entry entry) {
        boolean refund = entry.type() == EventType.REFUNDED || entry.type() == EventType.PAID_BACK;
        return Arrays.asList(
                entry.reference(),
                entry.orderId(),
                Ids.saleOf(entry.orderId()),
                entry.amount(),
                entry.currency(),
                refund ? "REFUNDED" : entry.reason() == null ? "APPLIED" : "REFUND_DUE",
                entry.reason(),
                entry.paidAt(),
                entry.reportedAt(),
                entry.reportedBy(),
                refund ? entry.refundedAt() : null,
                refund ? entry.refundedBy() : null,
                entry.test(),
                requireNonNullElse(entry.extras(), 0L),
                entry.provider(),
                requireNonNullElse(entry.discount(), 0L),
                entry.checkout());
    }

    private static void insert(List<List<?>> values, Consumer<Literal> statement) {
        if (!values.isEmpty()) {
            statement.accept(Literal.rows(values, row -> row));
        }
    }
}
