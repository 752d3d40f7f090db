package io.seckill.orders.feed;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.KeyedTasks;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The events in one order for all readers. Auto-increment numbers commit out of order, so a reader who followed them would
 * skip the slow ones. Positions are therefore given under one lock, which is held until the commit. An event is shown only once
 * Kafka has it with its position, so that a restore cannot give that position to another.
 */
@Component
public class Feed implements DisposableBean {
    private static final int BATCH = 2_000;

    /** The largest such record is far below the megabyte that Kafka takes. */
    private static final int EVENTS_PER_RECORD = 200;

    private final KeyedTasks publishing = new KeyedTasks("Publishing events in the feed", 1);
    private final FeedMapper events;
    private final TransactionTemplate transaction;
    private final Journal journal;

    Feed(FeedMapper events, TransactionTemplate transaction, Journal journal) {
        this.events = events;
        this.transaction = transaction;
        this.journal = journal;
    }

    @Scheduled(fixedDelay = 250)
    void run() {
        publishing.startAgain("", this::publish);
    }

    /** True once Kafka has every event and every other change that was committed before the call. */
    public boolean awaitPublished() {
        return publishing.await("", this::publish);
    }

    /** Holds a change's answer until it would outlive a restore. While Kafka is away, the commit has to do. */
    public <T> T oncePublished(T answer) {
        if (!awaitPublished()) {
            // This fails if it was the database that went away, perhaps with the change.
            lastGiven();
        }
        return answer;
    }

    /** The same for a batch. One that has changed nothing does not wait, since its calls will when they come alone. */
    public List<CallAnswer> onceAllPublished(List<CallAnswer> answers) {
        return answers.stream().anyMatch(CallAnswer::succeeded) ? oncePublished(answers) : answers;
    }

    /** Shows every event that was committed before the call. */
    public void publish() {
        FeedMapper.Progress progress = events.progress();
        long head = progress.pending() ? position() : progress.position();
        if (progress.changes() || progress.published() < head) {
            // First, so that Kafka has no event without the rows that were committed with it.
            journal.publish();
        }
        for (long after = progress.published(); after < head; ) {
            after = send(after, head);
        }
    }

    /**
     * At the end of a batch's transaction, gives its events their positions at once, which saves a commit. If another
     * transaction is giving positions, they are left to the next {@link #publish}.
     */
    public void positionIfFree() {
        events.lockHeadIfFree().ifPresent(this::positionBatch);
    }

    /** Gives a position to every event that was committed before the call, and returns the last one. */
    public long position() {
        boolean more = true;
        while (more) {
            more = requireNonNull(transaction.execute(status -> positionBatch(events.lockHead()))) == BATCH;
        }
        return events.head();
    }

    private long send(long after, long head) {
        List<Stretch.Entry> entries = events.entries(after, head, BATCH);
        List<Stretch> records = new ArrayList<>();
        long upTo = after;
        for (int from = 0; from < entries.size(); from += EVENTS_PER_RECORD) {
            List<Stretch.Entry> some = entries.subList(from, Math.min(entries.size(), from + EVENTS_PER_RECORD));
            records.add(new Stretch(upTo, some.get(some.size() - 1).position(), some));
            upTo = some.get(some.size() - 1).position();
        }
        journal.send(Stretch.KIND, records);
        long reached = entries.size() < BATCH ? head : upTo;
        transaction.executeWithoutResult(status -> events.markPublished(after, reached));
        return reached;
    }

    private int positionBatch(long head) {
        List<Long> pending = events.pending(BATCH);
        if (!pending.isEmpty()) {
            Literal numbers = Literal.list(pending);
            long first = pending.get(0);
            long last = pending.get(pending.size() - 1);
            // Numbers without a gap spare MySQL a temporary table.
            if (last - first + 1 == pending.size()) {
                events.positionRun(first, last, head);
            } else {
                events.position(numbers, head);
            }
            events.deletePending(numbers);
            events.moveHead(head + pending.size());
        }
        return pending.size();
    }

    /** The last position that is shown. */
    public long head() {
        return events.published();
    }

    /** In a transaction, whose commit fails if the database has just gone back. */
    long lastGiven() {
        return requireNonNull(transaction.execute(status -> events.head()));
    }

    public List<Event> at(List<Long> positions) {
        return withOrders(events.at(Literal.list(positions)));
    }

    /** The cursor also passes the events of other types, so that no later call reads them again. */
    Page<Event> after(long position, Set<EventType> types, int most) {
        long head = head();
        List<FeedMapper.Row> rows = events.page(position, head, Literal.list(types), most);
        long reached = rows.size() < most
                ? Math.max(position, head)
                : rows.get(most - 1).position();
        return new Page<>(withOrders(rows), ListQuery.cursor(reached));
    }

    private List<Event> withOrders(List<FeedMapper.Row> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        List<Long> seqs = rows.stream().map(FeedMapper.Row::orderSeq).toList();
        Map<Long, Order> orders =
                events.orders(Literal.list(seqs)).stream().collect(Collectors.toMap(Order::seq, order -> order));
        return rows.stream()
                .filter(row -> row.type().isOfATicket() || orders.containsKey(row.orderSeq()))
                .map(row -> row.type().isOfATicket()
                        ? ofTicket(row)
                        : ofOrder(row, requireNonNull(orders.get(row.orderSeq()))))
                .toList();
    }

    private static Event ofTicket(FeedMapper.Row row) {
        return new Event.OfTicket(
                row.position(),
                Event.idAt(row.position()),
                row.type(),
                row.occurredAt(),
                requireNonNull(row.saleId()),
                requireNonNull(row.buyerId()),
                row.payBy());
    }

    private static Event ofOrder(FeedMapper.Row row, Order order) {
        boolean withBooks = row.type() == EventType.REFUND_FAILED || row.type() == EventType.DISPUTED;
        Event.Money payment = row.payment() == null || row.amount() == null || row.currency() == null
                ? null
                : new Event.Money(
                        row.payment(),
                        row.amount(),
                        row.currency(),
                        row.provider(),
                        withBooks ? row.owed() : null,
                        withBooks && row.disputeStatus() != null
                                ? new Event.Disputed(row.disputeStatus(), requireNonNull(row.disputeAmount()))
                                : null);
        return new Event.OfOrder(
                row.position(),
                Event.idAt(row.position()),
                row.type(),
                row.occurredAt(),
                order.id(),
                row.version(),
                order.asOf(row.status(), row.version(), row.payBy(), row.refunded()),
                payment);
    }

    @Override
    public void destroy() {
        publishing.close();
    }
}
