package io.seckill.common.plumbing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.util.StringUtils;

/** Parses a batch record by record, so that one unreadable record neither stops nor spoils the others. */
public final class EventReader {
    private static final Logger log = LoggerFactory.getLogger(EventReader.class);

    private final EventWriter writer;
    private final Counter deadLetters;
    private final String group;

    EventReader(EventWriter writer, MeterRegistry meters, @Value("${spring.kafka.consumer.group-id}") String group) {
        this.writer = writer;
        this.deadLetters = meters.counter("seckill.dead.letters");
        this.group = group;
    }

    /** The readable events of one topic, in order. The topic's other records are dead letters when this returns. */
    public <T> List<T> read(List<ConsumerRecord<String, byte[]>> batch, String topic, Class<T> type) {
        return read(batch, topic, type, (event, parent) -> {});
    }

    /** The same, and tells of each event that belongs to a trace. */
    public <T> List<T> read(
            List<ConsumerRecord<String, byte[]>> batch, String topic, Class<T> type, BiConsumer<T, String> traced) {
        List<T> events = new ArrayList<>(batch.size());
        List<ProducerRecord<String, byte[]>> unreadable = new ArrayList<>();
        for (ConsumerRecord<String, byte[]> record : batch) {
            if (!record.topic().equals(topic)) {
                continue;
            }
            try {
                T event = Json.read(record.value(), type);
                events.add(event);
                Header parent = record.headers().lastHeader(Traces.HEADER);
                if (parent != null && parent.value() != null) {
                    traced.accept(event, new String(parent.value(), UTF_8));
                }
            } catch (IllegalArgumentException e) {
                log.error(
                        "Record {} of {}-{} is unreadable and goes to {}",
                        record.offset(),
                        topic,
                        record.partition(),
                        Topics.DEAD_LETTERS);
                unreadable.add(deadLetter(record, requireNonNullElse(e.getMessage(), "unreadable")));
            }
        }
        writer.writeAll(unreadable);
        deadLetters.increment(unreadable.size());
        return events;
    }

    private ProducerRecord<String, byte[]> deadLetter(ConsumerRecord<String, byte[]> record, String error) {
        ProducerRecord<String, byte[]> letter = new ProducerRecord<>(Topics.DEAD_LETTERS, record.key(), record.value());
        letter.headers()
                .add("seckill-consumer", group.getBytes(UTF_8))
                .add("seckill-topic", record.topic().getBytes(UTF_8))
                .add("seckill-partition", Integer.toString(record.partition()).getBytes(UTF_8))
                .add("seckill-offset", Long.toString(record.offset()).getBytes(UTF_8))
                .add("seckill-error", StringUtils.truncate(error, 500).getBytes(UTF_8));
        return letter;
    }
}
