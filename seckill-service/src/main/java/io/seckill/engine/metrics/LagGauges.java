package io.seckill.engine.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.common.wire.event.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** How far the consumers are behind. It is read here, because a consumer that is down could not report its own lag. */
@Component
class LagGauges {
    private record Lag(String group, String topic, DoubleConsumer records, DoubleConsumer overdue) {}

    private final Backlog backlog;
    private final PolledGauges gauges;
    private final List<Lag> lags;
    private Map<String, Backlog.Mark> lastMarks = Map.of();

    LagGauges(Backlog backlog, MeterRegistry meters) {
        this.backlog = backlog;
        this.gauges = new PolledGauges(meters, "kafka");
        this.lags = List.of(
                lag(gauges, Topics.LEDGER_GROUP, Topics.PURCHASES),
                lag(gauges, Topics.LEDGER_GROUP, Topics.RELEASES),
                lag(gauges, Topics.LEDGER_GROUP, Topics.TICKETS),
                lag(gauges, Topics.ORDERS_GROUP, Topics.PURCHASES),
                lag(gauges, Topics.ORDERS_GROUP, Topics.VERDICTS));
    }

    /** A record is overdue if it was there at the reading before this one. A busy sale has lag, but none of these. */
    @Scheduled(fixedDelay = 5_000)
    void read() {
        gauges.take(() -> {
            Map<String, Backlog.Mark> marks = new HashMap<>();
            for (Lag lag : lags) {
                Backlog.Mark before = lastMarks.get(lag.topic());
                lag.records().accept((double)
                        backlog.behind(lag.group(), marks.computeIfAbsent(lag.topic(), backlog::mark)));
                lag.overdue().accept(before == null ? 0 : (double) backlog.behind(lag.group(), before));
            }
            lastMarks = marks;
        });
    }

    private static Lag lag(PolledGauges gauges, String group, String topic) {
        String[] tags = {"group", group, "topic", topic};
        return new Lag(
                group,
                topic,
                gauges.gauge("seckill.consumer.lag.records", tags),
                gauges.gauge("seckill.consumer.overdue.records", tags));
    }
}
