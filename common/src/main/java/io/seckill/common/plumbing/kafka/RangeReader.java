package io.seckill.common.plumbing.kafka;

import io.seckill.common.wire.problem.Refusals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;

/** Reads a stretch of some partitions, outside any group. */
public record RangeReader(ConsumerFactory<String, byte[]> kafka) {

    private static final Duration SILENCE_LIMIT = Duration.ofSeconds(10);

    /** {@code reached} has the next offset of each partition that is being read. */
    public record Batch(List<ConsumerRecord<String, byte[]>> records, Map<TopicPartition, Long> reached) {}

    /** Reads each partition of {@code from} up to its end, for as long as the taker says so. True if it got there. */
    public boolean read(Map<TopicPartition, Long> from, Map<TopicPartition, Long> ends, Predicate<Batch> taker) {
        ToLongFunction<TopicPartition> end = partition -> ends.getOrDefault(partition, 0L);
        Map<TopicPartition, Long> reached = new HashMap<>(from);
        reached.entrySet().removeIf(start -> start.getValue() >= end.applyAsLong(start.getKey()));
        if (reached.isEmpty()) {
            return true;
        }
        Consumer<String, byte[]> reader = kafka.createConsumer();
        try {
            reader.assign(reached.keySet());
            reached.forEach(reader::seek);
            while (reader.paused().size() < reached.size()) {
                List<ConsumerRecord<String, byte[]>> records = next(reader);
                records.removeIf(record ->
                        record.offset() >= end.applyAsLong(new TopicPartition(record.topic(), record.partition())));
                reached.replaceAll((partition, before) ->
                        Math.min(reader.position(partition, SILENCE_LIMIT), end.applyAsLong(partition)));
                reader.pause(reached.entrySet().stream()
                        .filter(at -> at.getValue() >= end.applyAsLong(at.getKey()))
                        .map(Map.Entry::getKey)
                        .toList());
                if (!taker.test(new Batch(records, Map.copyOf(reached)))) {
                    return false;
                }
            }
            return true;
        } finally {
            // It has nothing to commit, and would wait for its last fetch.
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    private static List<ConsumerRecord<String, byte[]>> next(Consumer<String, byte[]> reader) {
        List<ConsumerRecord<String, byte[]>> records = new ArrayList<>();
        reader.poll(SILENCE_LIMIT).forEach(records::add);
        if (records.isEmpty()) {
            throw Refusals.KAFKA_AWAY.exception();
        }
        return records;
    }
}
