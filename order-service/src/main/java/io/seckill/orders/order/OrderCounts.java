package io.seckill.orders.order;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** How many orders reach each status, for Prometheus. A verdict that Kafka delivers twice counts twice. */
@Component
public class OrderCounts {
    private final Map<OrderStatus, Counter> reached = new EnumMap<>(OrderStatus.class);
    private final Timer delay;

    OrderCounts(MeterRegistry meters) {
        EnumSet.complementOf(EnumSet.of(OrderStatus.PENDING, OrderStatus.ACCEPTED))
                .forEach(status -> reached.put(status, meters.counter("seckill.orders", "status", status.name())));
        this.delay = Timer.builder("seckill.order.delay")
                .serviceLevelObjectives(
                        LongStream.of(100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000, 60_000, 300_000)
                                .mapToObj(Duration::ofMillis)
                                .toArray(Duration[]::new))
                .register(meters);
    }

    /** The purchase's time is Redis's, whose clock may be a little ahead. */
    public void stored(Order decided, Instant now) {
        add(decided.status(), 1);
        delay.record(Math.max(0, now.toEpochMilli() - decided.createdAt().toEpochMilli()), TimeUnit.MILLISECONDS);
    }

    void addOnCommit(OrderStatus status, int orders) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                add(status, orders);
            }
        });
    }

    private void add(OrderStatus status, int orders) {
        requireNonNull(reached.get(status)).increment(orders);
    }
}
