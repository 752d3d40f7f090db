package io.seckill.stock.report;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.event.Topics;
import java.time.Duration;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/**
 * Three sources cannot be read at one instant. So the audit reads their counts, waits for Kafka to deliver what it
 * holds, compares, and reads the counts again. Only if nothing has moved in between is a difference a real one.
 */
@RestController
class AuditController {
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(1);

    private final ReportSources sources;
    private final Backlog backlog;
    private final Counter differences;

    AuditController(ReportSources sources, Backlog backlog, MeterRegistry meters) {
        this.sources = sources;
        this.backlog = backlog;
        this.differences = meters.counter("seckill.audit.differences");
    }

    @GetMapping("/admin/v1/sales/{id}/audit")
    Audit audit(@PathVariable String id) throws InterruptedException {
        SaleCounts before = sources.read(id);
        if (!before.underWay().isEmpty()) {
            return Audit.unsettled(before, before.underWay());
        }
        if (!backlog.awaitOrders(KAFKA_PATIENCE)
                || !backlog.await(Topics.LEDGER_GROUP, Topics.RELEASES, KAFKA_PATIENCE)) {
            return Audit.unsettled(
                    before, List.of("Kafka holds events that the ledger or the orders have not consumed."));
        }
        List<Difference> found = new Comparison(before, sources).differences();
        SaleCounts after = sources.read(id);
        if (!after.showsNoMoveSince(before)) {
            return Audit.unsettled(after, List.of("Units moved during the audit."));
        }
        differences.increment(found.size());
        return Audit.settled(after, found);
    }
}
