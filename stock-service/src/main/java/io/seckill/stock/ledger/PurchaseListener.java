package io.seckill.stock.ledger;

import io.seckill.common.event.Purchase;
import io.seckill.common.event.Topics;
import io.seckill.common.event.Verdict;
import io.seckill.common.json.Json;
import io.seckill.common.kafka.EventReader;
import io.seckill.common.kafka.EventWriter;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
class PurchaseListener {
    private final EventReader reader;
    private final Ledger ledger;
    private final EventWriter writer;

    PurchaseListener(EventReader reader, Ledger ledger, EventWriter writer) {
        this.reader = reader;
        this.ledger = ledger;
        this.writer = writer;
    }

    /** Offsets are committed when this returns, which is after MySQL has the holds and Kafka the verdicts. */
    @KafkaListener(topics = Topics.PURCHASES)
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        List<Verdict> verdicts = ledger.decide(reader.read(batch, Topics.PURCHASES, Purchase.class));
        writer.writeAll(verdicts.stream()
                .map(verdict ->
                        new ProducerRecord<>(Topics.VERDICTS, verdict.purchase().eventKey(), Json.bytes(verdict)))
                .toList());
    }
}
