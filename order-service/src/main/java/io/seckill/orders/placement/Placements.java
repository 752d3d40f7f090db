package io.seckill.orders.placement;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.Verdict;
import io.seckill.orders.order.EventType;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores new orders, with their first events. */
@Component
public record Placements(PlacementMapper orders, TransactionTemplate transaction, Clock clock) {
    private record FirstEvent(EventType type, int version, Set<OrderStatus> statuses) {}

    private static final List<FirstEvent> FIRST_EVENTS = List.of(
            new FirstEvent(EventType.CREATED, 1, Set.of(OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID)),
            new FirstEvent(EventType.PAID, 2, Set.of(OrderStatus.PAID)),
            new FirstEvent(EventType.REJECTED, 1, Set.of(OrderStatus.REJECTED)));

    /** Stores the order of each purchase by its first verdict, and returns them. */
    public Collection<Order> decide(List<Verdict> verdicts) {
        Instant now = clock.instant();
        Map<String, Order> byId = new LinkedHashMap<>();
        for (Verdict verdict : verdicts) {
            byId.computeIfAbsent(verdict.purchase().orderId(), id -> Order.decided(verdict, now));
        }
        commit(byId.values(), now);
        return byId.values();
    }

    /** An order that has had its verdict stays as it is. */
    void commit(Collection<Order> placed, Instant now) {
        if (!placed.isEmpty()) {
            // The two consumers would deadlock each other over the same rows.
            synchronized (this) {
                transaction.executeWithoutResult(status -> store(placed, now));
            }
        }
    }

    private void store(Collection<Order> placed, Instant now) {
        long batch = ThreadLocalRandom.current().nextLong();
        long lastSeq = orders.lastSeq();
        orders.place(placed, batch);
        for (FirstEvent event : FIRST_EVENTS) {
            List<String> ids = placed.stream()
                    .filter(order -> event.statuses().contains(order.status()))
                    .map(Order::id)
                    .toList();
            Literal type = Literal.of(event.type());
            if (!ids.isEmpty()
                    && orders.announceNew(
                                    lastSeq,
                                    Literal.list(event.statuses()),
                                    batch,
                                    type,
                                    event.version(),
                                    Literal.of(now))
                            < ids.size()) {
                orders.announceOld(lastSeq, Literal.list(ids), batch, type, event.version(), Literal.of(now));
            }
        }
    }
}
