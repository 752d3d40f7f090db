package io.seckill.stock.ledger;

import io.seckill.common.event.Purchase;
import io.seckill.common.event.Release;
import io.seckill.common.event.Topics;
import io.seckill.common.event.Verdict;
import io.seckill.common.json.Json;
import io.seckill.common.kafka.EventReader;
import io.seckill.common.kafka.EventWriter;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
class LedgerListener {
    private final LongAdder consumed = new LongAdder();
    private final EventReader reader;
    private final Ledger ledger;
    private final Releases releases;
    private final EventWriter writer;

    LedgerListener(EventReader reader, Ledger ledger, Releases releases, EventWriter writer) {
        this.reader = reader;
        this.ledger = ledger;
        this.releases = releases;
        this.writer = writer;
    }

    /** Offsets are committed when this returns, which is after MySQL has the changes and Kafka the verdicts. */
    @KafkaListener(topics = {Topics.PURCHASES, Topics.RELEASES})
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        consumed.add(batch.size());
        handle(batch, Topics.VERDICTS);
    }

    long consumed() {
        return consumed.sum();
    }

    void handle(List<ConsumerRecord<String, byte[]>> batch, String verdictTopic) {
        reader.read(batch, Topics.RELEASES, Release.class).stream()
                .collect(Collectors.groupingBy(Release::saleId))
                .forEach(releases::apply);
        List<Verdict> verdicts = ledger.decide(reader.read(batch, Topics.PURCHASES, Purchase.class));
        writer.writeAll(verdicts.stream()
                .map(verdict ->
                        new ProducerRecord<>(verdictTopic, verdict.purchase().eventKey(), Json.bytes(verdict)))
                .toList());
    }
}
