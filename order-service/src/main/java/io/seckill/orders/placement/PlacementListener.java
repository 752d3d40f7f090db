package io.seckill.orders.placement;

import io.seckill.common.event.Purchase;
import io.seckill.common.event.Topics;
import io.seckill.common.event.Verdict;
import io.seckill.common.kafka.EventReader;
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
import java.util.concurrent.atomic.LongAdder;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Turns purchases and verdicts into rows, in whichever order they come. One listener takes both topics, so that Kafka
 * gives one copy both events of an order and copies do not compete for rows.
 */
@Component
class PlacementListener {
    private record FirstEvent(EventType type, int version, Set<OrderStatus> statuses) {}

    private static final List<FirstEvent> FIRST_EVENTS = List.of(
            new FirstEvent(EventType.CREATED, 1, Set.of(OrderStatus.AWAITING_PAYMENT, OrderStatus.PAID)),
            new FirstEvent(EventType.PAID, 2, Set.of(OrderStatus.PAID)),
            new FirstEvent(EventType.REJECTED, 1, Set.of(OrderStatus.REJECTED)));

    private final LongAdder consumed = new LongAdder();
    private final EventReader reader;
    private final PlacementMapper orders;
    private final TransactionTemplate transaction;
    private final Clock clock;

    PlacementListener(EventReader reader, PlacementMapper orders, TransactionTemplate transaction, Clock clock) {
        this.transaction = transaction;
        this.reader = reader;
        this.orders = orders;
        this.clock = clock;
    }

    @KafkaListener(topics = {Topics.PURCHASES, Topics.VERDICTS})
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        consumed.add(batch.size());
        handle(batch);
    }

    long consumed() {
        return consumed.sum();
    }

    void handle(List<ConsumerRecord<String, byte[]>> batch) {
        Instant now = clock.instant();
        Map<String, Order> byId = new LinkedHashMap<>();
        for (Verdict verdict : reader.read(batch, Topics.VERDICTS, Verdict.class)) {
            byId.computeIfAbsent(verdict.purchase().orderId(), id -> Order.decided(verdict, now));
        }
        for (Purchase purchase : reader.read(batch, Topics.PURCHASES, Purchase.class)) {
            byId.computeIfAbsent(purchase.orderId(), id -> Order.accepted(purchase));
        }
        if (!byId.isEmpty()) {
            transaction.executeWithoutResult(status -> store(byId.values(), now));
        }
    }

    private void store(Collection<Order> placed, Instant now) {
        long batch = ThreadLocalRandom.current().nextLong();
        orders.place(placed, batch);
        for (FirstEvent event : FIRST_EVENTS) {
            List<String> ids = placed.stream()
                    .filter(order -> event.statuses().contains(order.status()))
                    .map(Order::id)
                    .toList();
            if (!ids.isEmpty()) {
                orders.announce(ids, batch, event.type(), event.version(), now);
            }
        }
    }
}
