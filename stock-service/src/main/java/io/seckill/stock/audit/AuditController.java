package io.seckill.stock.audit;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.event.Topics;
import io.seckill.stock.ledger.Tickets;
import io.seckill.stock.sale.Losses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/**
 * Three sources cannot be read at one instant. So the audit reads their counts, waits for Kafka to deliver what it
 * holds, compares, and reads the counts again. Only if nothing has moved in between is a difference a real one.
 */
@RestController
record AuditController(
        ReportSources sources,
        RuleChecks rules,
        Losses losses,
        Tickets tickets,
        Backlog backlog,
        MeterRegistry meters) {
    private static final String DIFFERENCES = "seckill.audit.differences";
    private static final Duration KAFKA_PATIENCE = Duration.ofSeconds(1);

    AuditController {
        meters.counter(DIFFERENCES);
    }

    @GetMapping("/admin/v1/sales/{id}/audit")
    Audit audit(@PathVariable String id) throws InterruptedException {
        List<Difference> lost = losses.of(id).stream().map(Difference::of).toList();
        if (!lost.isEmpty() && !sources.sales().exists(id)) {
            return Audit.ofLostSale(lost);
        }
        SaleCounts before = sources.read(id);
        if (!before.underWay().isEmpty()) {
            return Audit.unsettled(before, before.underWay(), lost);
        }
        if (!backlog.await(Topics.LEDGER_GROUP, Topics.PURCHASES, KAFKA_PATIENCE)
                || !backlog.awaitOrders(KAFKA_PATIENCE)
                || !backlog.await(Topics.LEDGER_GROUP, Topics.RELEASES, KAFKA_PATIENCE)) {
            return Audit.unsettled(
                    before, List.of("Kafka holds events that the ledger or the orders have not consumed."), lost);
        }
        boolean lineAtRest = before.redis() != null
                && before.view().sale().hasLine()
                && before.line().unsentTickets() == 0
                && backlog.await(Topics.LEDGER_GROUP, Topics.TICKETS, KAFKA_PATIENCE);
        long stored = tickets.size(id);
        long erased = sources.ledger().erased(id);
        List<Difference> found = new ArrayList<>(lost);
        found.addAll(new Comparison(before, sources).differences());
        found.addAll(rules.differences(before.view()));
        SaleCounts after = sources.read(id);
        if (!after.showsNoMoveSince(before)) {
            return Audit.unsettled(after, List.of("Units moved during the audit."), lost);
        }
        if (sources.ledger().erased(id) != erased) {
            return Audit.unsettled(after, List.of("Buyers were erased during the audit."), lost);
        }
        // Buyers may join a paused sale, which must not keep its audit from settling.
        if (lineAtRest
                && after.line().tickets() == before.line().tickets()
                && stored != before.line().tickets()) {
            found.add(
                    0,
                    new Difference(
                            Difference.Kind.LINE_DIFFERS,
                            "Redis has " + before.line().tickets() + " tickets, and the ledger " + stored + ".",
                            null,
                            null));
        }
        meters.counter(DIFFERENCES).increment(found.size());
        return Audit.settled(after, found);
    }
}
