package io.seckill.common.plumbing.kafka;

import java.time.Clock;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerInterceptor;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.core.KafkaTemplate;

/** Dates each record by the agreed time. Kafka refuses one that is an hour ahead, and deletes one that seems old. */
public final class RecordTimes implements ProducerInterceptor<String, byte[]> {
    private final Clock clock;

    RecordTimes(KafkaTemplate<String, byte[]> kafka, Clock clock) {
        this.clock = clock;
        kafka.setProducerInterceptor(this);
    }

    @Override
    public ProducerRecord<String, byte[]> onSend(ProducerRecord<String, byte[]> record) {
        return new ProducerRecord<>(
                record.topic(), record.partition(), clock.millis(), record.key(), record.value(), record.headers());
    }

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void close() {}
}
