package io.seckill.orders.restore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.restore.Replay;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.orders.erasure.Erasures;
import io.seckill.orders.feed.Attachments;
import io.seckill.orders.feed.JournalRecord;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.payment.Books;
import io.seckill.orders.payment.Payments;
import io.seckill.orders.placement.Placements;
import io.seckill.orders.removal.TestOrders;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The ledger's verdicts bring the orders back, and the feed's copy in Kafka all that has happened to them since. */
@Component
record OrderReplay(
        RestoreMapper rows,
        Orders orders,
        Placements placements,
        EventRestore events,
        TestOrders testOrders,
        Erasures erasures,
        Payments payments,
        Books books,
        List<Attachments> attachments,
        Clock clock)
        implements Replay {
    /** No feed has given this many positions in each millisecond since 1970. */
    private static final long POSITIONS_PER_MILLI = 1_000;

    private static final long EVENTS_PER_STATEMENT = 20_000;

    @Override
    public List<Source> sources() {
        return List.of(new Source(Topics.VERDICTS, Topics.ORDERS_GROUP), new Source(journal(), null));
    }

    @Override
    public String journal() {
        return Topics.ORDER_EVENTS;
    }

    @Override
    public boolean lacksAny(String topic, List<byte[]> records) {
        if (topic.equals(journal())) {
            long head = rows.head();
            return Replay.readable(records, JournalRecord.class).stream()
                    .anyMatch(record ->
                            record.upTo() > head || (record.erasure() != null && erasures.lacks(record.erasure())));
        }
        Set<String> ids = Replay.readable(records, Verdict.class).stream()
                .map(verdict -> verdict.purchase().orderId())
                .collect(Collectors.toSet());
        return !ids.isEmpty()
                && orders.stored(ids).values().stream()
                                .filter(order -> order.status() != OrderStatus.ACCEPTED)
                                .count()
                        < ids.size();
    }

    @Override
    public void takeBack(String topic, List<byte[]> records) {
        if (topic.equals(journal())) {
            Replay.readable(records, JournalRecord.class).forEach(this::takeBack);
            return;
        }
        Instant now = clock.instant();
        Map<String, Order> byId = new LinkedHashMap<>();
        Replay.readable(records, Verdict.class)
                .forEach(verdict -> byId.putIfAbsent(verdict.purchase().orderId(), Order.decided(verdict, now)));
        placements.commit(byId.values(), now);
    }

    private void takeBack(JournalRecord record) {
        for (Attachments.Row row : requireNonNullElse(record.attachments(), List.<Attachments.Row>of())) {
            attachments.stream().filter(kind -> kind.kind().equals(row.kind())).forEach(kind -> kind.takeBack(row));
        }
        events.takeBack(record.events());
        rows.moveHead(record.after(), record.upTo());
        if (record.erasure() != null) {
            erasures.takeBack(record.erasure());
        }
        JournalRecord.Removal removal = record.removal();
        boolean more = removal != null;
        while (more) {
            more = testOrders.removeSome(requireNonNull(removal));
        }
    }

    @Override
    public void finish(boolean complete) {
        for (Long from = rows.nextPending(0); from != null; from = rows.nextPending(from + EVENTS_PER_STATEMENT)) {
            rows.dropPositionedEvents(from, from + EVENTS_PER_STATEMENT);
        }
        erasures.applyTakenBack();
        payments.oweBackWhatVoidsLeft();
        books.finishRecovery();
        attachments.forEach(Attachments::finishRecovery);
        if (!complete) {
            // Positions that the shop has seen may be gone, so the feed goes on beyond any that it can have given.
            rows.moveHead(Long.MAX_VALUE, clock.millis() * POSITIONS_PER_MILLI);
        }
    }
}
