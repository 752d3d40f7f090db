package io.seckill.common.plumbing.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.seckill.common.plumbing.background.RetriedTask;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.DoubleConsumer;

/**
 * Gauges that are read from a server in the background, so that a scrape never waits for it. While the server does not
 * answer they are NaN, and never a stale or reassuring number.
 */
public final class PolledGauges {
    private final List<DoubleAccumulator> gauges = new ArrayList<>();
    private final AtomicInteger up = new AtomicInteger(1);
    private final MeterRegistry meters;
    private final RetriedTask task;

    /** The server is {@code redis}, {@code kafka} or {@code mysql}. A service has one set for each at most. */
    public PolledGauges(MeterRegistry meters, String server) {
        this.meters = meters;
        this.task = new RetriedTask("Reading metrics from " + server);
        meters.gauge("seckill.dependency.up", Tags.of("dependency", server), up);
    }

    public DoubleConsumer gauge(String name, String... tags) {
        DoubleAccumulator value = new DoubleAccumulator((old, latest) -> latest, Double.NaN);
        gauges.add(value);
        meters.gauge(name, Tags.of(tags), value);
        return value::accumulate;
    }

    public void take(Runnable reading) {
        task.attempt(() -> {
            try {
                reading.run();
                up.set(1);
            } catch (RuntimeException e) {
                up.set(0);
                gauges.forEach(DoubleAccumulator::reset);
                throw e;
            }
        });
    }
}
