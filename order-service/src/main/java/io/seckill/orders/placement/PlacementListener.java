package io.seckill.orders.placement;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.kafka.EventReader;
import io.seckill.common.plumbing.trace.BatchSpans;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderCounts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

/**
 * Turns purchases and verdicts into rows, in whichever order they come. A purchase waits a moment for its verdict,
 * which then spares the order a second write. */
@Component
class PlacementListener {
    private static final long VERDICT_WAIT_MILLIS = 2_000;

    private final String copy = UUID.randomUUID().toString();

    /** Until their purchases come. It must not fill up, since a full cache turns new entries away and keeps old ones. */
    private final Cache<String, Boolean> justDecided = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofSeconds(20))
            .executor(Runnable::run)
            .build();

    private final LongAdder consumed = new LongAdder();
    private final EventReader reader;
    private final Placements placements;
    private final Clock clock;
    private final OrderCounts counts;
    private final Traces traces;

    PlacementListener(EventReader reader, Placements placements, Clock clock, OrderCounts counts, Traces traces) {
        this.counts = counts;
        this.traces = traces;

        this.reader = reader;
        this.placements = placements;
        this.clock = clock;
    }

    /** Both consumers' names begin with it, so that Kafka sorts them alike and gives one copy both events of an order. */
    public String copy() {
        return copy;
    }

    @KafkaListener(topics = Topics.VERDICTS, clientIdPrefix = "#{__listener.copy()}-verdicts")
    void consumeVerdicts(List<ConsumerRecord<String, byte[]>> batch) {
        consumed.add(batch.size());
        Collection<Order> stored = decide(batch);
        Instant now = clock.instant();
        for (Order order : stored) {
            justDecided.put(order.id(), true);
            counts.stored(order, now);
        }
    }

    /** A purchase waits for its verdict anyway, so it need not be fetched as often. */
    @KafkaListener(
            topics = Topics.PURCHASES,
            clientIdPrefix = "#{__listener.copy()}-purchases",
            properties = "fetch.max.wait.ms=500")
    void consumePurchases(List<ConsumerRecord<String, byte[]>> batch) throws InterruptedException {
        List<Purchase> undecided = new ArrayList<>(reader.read(batch, Topics.PURCHASES, Purchase.class));
        long deadline = Math.min(clock.millis(), batch.get(batch.size() - 1).timestamp()) + VERDICT_WAIT_MILLIS;
        // Not by the clock alone, which may be set back.
        for (long waited = 0; ; waited += 50) {
            undecided.removeIf(purchase -> justDecided.asMap().remove(purchase.orderId()) != null);
            if (undecided.isEmpty() || waited >= VERDICT_WAIT_MILLIS || clock.millis() >= deadline) {
                break;
            }
            Thread.sleep(50);
        }
        placements.commit(undecided.stream().map(Order::accepted).toList(), clock.instant());
    }

    long consumed() {
        return consumed.sum();
    }

    Collection<Order> decide(List<ConsumerRecord<String, byte[]>> batch) {
        BatchSpans spans = new BatchSpans(traces, "store order");
        Collection<Order> stored = placements.decide(reader.read(
                batch,
                Topics.VERDICTS,
                Verdict.class,
                (sampled, parent) -> spans.begin(sampled.purchase().orderId(), parent)));
        stored.forEach(order -> spans.end(order.id(), order.status()));
        return stored;
    }
}
