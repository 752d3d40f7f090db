package io.seckill.common.plumbing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.Json;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.KafkaTemplate;

/** Publishes from a consumer, which must not commit its offsets before Kafka holds what it produced. */
public record EventWriter(KafkaTemplate<String, byte[]> kafka) {

    /** An event's record. It has a header only if it belongs to a trace. */
    public static ProducerRecord<String, byte[]> recordOf(
            String topic, String key, Object event, @Nullable String trace) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(topic, key, Json.bytes(event));
        if (trace != null) {
            record.headers().add(Traces.HEADER, trace.getBytes(UTF_8));
        }
        return record;
    }

    /** Returns once every record is acknowledged, and throws if one is not within the producer's delivery time-out. */
    public void writeAll(List<ProducerRecord<String, byte[]>> records) {
        CompletableFuture.allOf(records.stream().map(kafka::send).toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
