package io.seckill.stock.deadletter;

import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Refusals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/** Reads the dead-letter topic, one partition after the other. A position is a partition and an offset in one number. */
@Component
record DeadLetters(ConsumerFactory<String, byte[]> consumers) {
    private static final int OFFSET_BITS = 40;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    static long position(int partition, long offset) {
        return ((long) partition << OFFSET_BITS) + offset + 1;
    }

    /** Shows each record to the view as it is read, because one may have a megabyte. */
    <T> List<T> after(long position, int most, Function<ConsumerRecord<String, byte[]>, T> view) {
        Properties atOnce = new Properties();
        atOnce.put(ConsumerConfig.FETCH_MIN_BYTES_CONFIG, "1");
        atOnce.put(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, Long.toString(PATIENCE.toMillis()));
        List<T> found = new ArrayList<>();
        try (Consumer<String, byte[]> consumer = consumers.createConsumer("seckill-dead-letters", null, null, atOnce)) {
            List<TopicPartition> partitions = IntStream.range(
                            (int) (position >> OFFSET_BITS),
                            consumer.partitionsFor(Topics.DEAD_LETTERS).size())
                    .mapToObj(n -> new TopicPartition(Topics.DEAD_LETTERS, n))
                    .toList();
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            for (TopicPartition partition : partitions) {
                long end = ends.getOrDefault(partition, 0L);
                consumer.assign(List.of(partition));
                consumer.seek(partition, Math.min(end, Math.max(0, position - position(partition.partition(), -1))));
                while (found.size() < most && consumer.position(partition) < end) {
                    ConsumerRecords<String, byte[]> records = consumer.poll(PATIENCE);
                    if (records.isEmpty() && consumer.position(partition) < end) {
                        throw Refusals.KAFKA_AWAY.exception();
                    }
                    records.records(partition).stream()
                            .limit((long) most - found.size())
                            .map(view)
                            .forEach(found::add);
                }
            }
        } catch (KafkaException e) {
            throw Refusals.KAFKA_AWAY.exception();
        }
        return found;
    }
}
