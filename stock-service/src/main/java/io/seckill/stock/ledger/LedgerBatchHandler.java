package io.seckill.stock.ledger;

import io.seckill.common.plumbing.kafka.EventReader;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.plumbing.trace.BatchSpans;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class LedgerBatchHandler {
    private final LongAdder consumed = new LongAdder();
    private final EventReader reader;
    private final Ledger ledger;
    private final Releases releases;
    private final Tickets tickets;
    private final EventWriter writer;
    private final Traces traces;

    LedgerBatchHandler(
            EventReader reader, Ledger ledger, Releases releases, Tickets tickets, EventWriter writer, Traces traces) {
        this.traces = traces;
        this.reader = reader;
        this.ledger = ledger;
        this.releases = releases;
        this.tickets = tickets;
        this.writer = writer;
    }

    /** Returns when MySQL has the changes and Kafka the verdicts. Only then does {@link LedgerConsumer} commit the offsets. */
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        consumed.add(batch.size());
        handle(batch, Topics.VERDICTS);
    }

    long consumed() {
        return consumed.sum();
    }

    /** With no topic, as in a warm-up without Kafka, the verdicts go nowhere. */
    void handle(List<ConsumerRecord<String, byte[]>> batch, @Nullable String verdictTopic) {
        reader.read(batch, Topics.RELEASES, Release.class).stream()
                .collect(Collectors.groupingBy(Release::saleId))
                .forEach(releases::apply);
        reader.read(batch, Topics.TICKETS, TicketChange.class).stream()
                .collect(Collectors.groupingBy(TicketChange::saleId))
                .forEach(tickets::store);
        BatchSpans spans = new BatchSpans(traces, "hold");
        List<Verdict> verdicts = ledger.decide(reader.read(
                batch,
                Topics.PURCHASES,
                Purchase.class,
                (purchase, parent) -> spans.begin(purchase.orderId(), parent)));
        if (verdictTopic == null) {
            return;
        }
        writer.writeAll(verdicts.stream()
                .map(verdict -> EventWriter.recordOf(
                        verdictTopic,
                        verdict.purchase().eventKey(),
                        verdict,
                        spans.asParent(verdict.purchase().orderId())))
                .toList());
        verdicts.forEach(verdict -> spans.end(verdict.purchase().orderId(), verdict.outcome()));
    }
}
