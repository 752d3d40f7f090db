package io.seckill.orders.restore;

import io.seckill.common.plumbing.journal.JournalReader;
import io.seckill.common.plumbing.journal.Kind;
import io.seckill.common.plumbing.restore.Replay;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.orders.erasure.Erasures;
import io.seckill.orders.feed.Stretch;
import io.seckill.orders.migration.UntaggedRecords;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.order.Orders;
import io.seckill.orders.payment.Books;
import io.seckill.orders.payment.Payments;
import io.seckill.orders.placement.Placements;
import io.seckill.orders.removal.TestOrders;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** The ledger's verdicts bring the orders back, and the journal all that has happened to them since. */
@Component
record OrderReplay(
        JournalReader journal,
        UntaggedRecords untagged,
        RestoreMapper rows,
        Orders orders,
        Placements placements,
        EventRestore events,
        TestOrders testOrders,
        Erasures erasures,
        Payments payments,
        Books books,
        Clock clock)
        implements Replay {
    /** No feed has given this many positions in each millisecond since 1970. */
    private static final long POSITIONS_PER_MILLI = 1_000;

    private static final long EVENTS_PER_STATEMENT = 20_000;

    @Override
    public List<Source<?>> sources() {
        Kind.Reader stretches = Stretch.KIND.readBy(events::lacks, events::takeBack);
        Kind.Reader removals = TestOrders.REMOVAL.readBy(removal -> false, this::remove);
        return List.of(
                Source.of(Topics.VERDICTS, Topics.ORDERS_GROUP, Verdict.class, this::lacksAny, placements::decide),
                Source.journal(
                        Topics.ORDER_EVENTS, journal, stretches, removals, untagged.reader(stretches, removals)));
    }

    private boolean lacksAny(List<Verdict> verdicts) {
        Set<String> ids =
                verdicts.stream().map(verdict -> verdict.purchase().orderId()).collect(Collectors.toSet());
        return orders.stored(ids).values().stream()
                        .filter(order -> order.status() != OrderStatus.ACCEPTED)
                        .count()
                < ids.size();
    }

    private void remove(TestOrders.Removal removal) {
        boolean more = true;
        while (more) {
            more = testOrders.removeSome(removal);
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
        rows.deferCheckouts();
        if (!complete) {
            // Positions that the shop has seen may be gone, so the feed goes on beyond any that it can have given.
            rows.moveHead(Long.MAX_VALUE, clock.millis() * POSITIONS_PER_MILLI);
        }
    }
}
