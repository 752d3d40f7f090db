package io.seckill.common.kafka;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.core.KafkaTemplate;

/** Publishes from a consumer, which must not commit its offsets before Kafka holds what it produced. */
public final class EventWriter {
    private final KafkaTemplate<String, byte[]> kafka;

    EventWriter(KafkaTemplate<String, byte[]> kafka) {
        this.kafka = kafka;
    }

    /** Returns once every record is acknowledged, and throws if one is not within the producer's delivery time-out. */
    public void writeAll(List<ProducerRecord<String, byte[]>> records) {
        CompletableFuture.allOf(records.stream().map(kafka::send).toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
