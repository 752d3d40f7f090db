package io.seckill.orders.placement;

import io.seckill.common.event.Purchase;
import io.seckill.common.event.Topics;
import io.seckill.common.event.Verdict;
import io.seckill.common.kafka.EventReader;
import io.seckill.orders.order.Order;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

/**
 * Turns purchases and verdicts into rows, in whichever order they come. One listener takes both topics, so that Kafka
 * gives one copy both events of an order and copies do not compete for rows.
 */
@Component
class PlacementListener {
    private final EventReader reader;
    private final PlacementMapper orders;
    private final Clock clock;

    PlacementListener(EventReader reader, PlacementMapper orders, Clock clock) {
        this.reader = reader;
        this.orders = orders;
        this.clock = clock;
    }

    @KafkaListener(topics = {Topics.PURCHASES, Topics.VERDICTS})
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        Instant now = clock.instant();
        Map<String, Order> byId = new LinkedHashMap<>();
        for (Verdict verdict : reader.read(batch, Topics.VERDICTS, Verdict.class)) {
            byId.computeIfAbsent(verdict.purchase().orderId(), id -> Order.decided(verdict, now));
        }
        for (Purchase purchase : reader.read(batch, Topics.PURCHASES, Purchase.class)) {
            byId.computeIfAbsent(purchase.orderId(), id -> Order.accepted(purchase));
        }
        if (!byId.isEmpty()) {
            orders.place(byId.values());
        }
    }
}
