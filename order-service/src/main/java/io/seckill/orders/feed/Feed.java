package io.seckill.orders.feed;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.orders.order.Order;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The events in one order for all readers. Auto-increment numbers commit out of order, so a reader who followed them
 * would skip the slow ones. Positions are therefore given after the commit, by one copy at a time.
 */
@Component
public record Feed(FeedMapper events, TransactionTemplate transaction) {
    private static final int BATCH = 2_000;

    private static final RetriedTask TASK = new RetriedTask("Publishing events in the feed");

    @Scheduled(fixedDelay = 250)
    void run() {
        TASK.attempt(this::publish);
    }

    /** Gives a position to every event that was committed before the call. */
    public void publish() {
        boolean more = events.hasPending();
        while (more) {
            more = requireNonNull(transaction.execute(status -> publishBatch())) == BATCH;
        }
    }

    private int publishBatch() {
        long head = events.lockHead();
        List<Long> pending = events.pending(BATCH);
        if (!pending.isEmpty()) {
            Literal numbers = Literal.list(pending);
            events.position(numbers, head);
            events.deletePending(numbers);
            events.moveHead(head + pending.size());
        }
        return pending.size();
    }

    public long head() {
        return events.head();
    }

    public List<Event> at(List<Long> positions) {
        return withOrders(events.at(positions));
    }

    List<Event> after(long position, int most) {
        return withOrders(events.page(position, most));
    }

    private List<Event> withOrders(List<FeedMapper.Row> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        Map<Long, Order> orders = events
                .orders(rows.stream().map(FeedMapper.Row::orderSeq).toList())
                .stream()
                .collect(Collectors.toMap(Order::seq, order -> order));
        return rows.stream()
                .filter(row -> orders.containsKey(row.orderSeq()))
                .map(row -> event(row, requireNonNull(orders.get(row.orderSeq()))))
                .toList();
    }

    private static Event event(FeedMapper.Row row, Order order) {
        Event.Money payment = row.payment() == null || row.amount() == null || row.currency() == null
                ? null
                : new Event.Money(row.payment(), row.amount(), row.currency());
        return new Event(
                row.position(),
                Event.idAt(row.position()),
                row.type(),
                row.occurredAt(),
                order.id(),
                row.version(),
                order.asOf(row.status(), row.version()),
                payment);
    }
}
