package io.seckill.common.plumbing.kafka;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Refusals;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.kafka.core.KafkaAdmin;

/** Tells whether a consumer group has dealt with everything that was published up to some moment. */
public final class Backlog implements DisposableBean {
    /** Where a topic's partitions ended at one moment. Those that held nothing are left out. */
    public record Mark(Map<TopicPartition, Long> ends) {}

    /** The first offset that each partition still has, and the one after its last. */
    public record Bounds(Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends) {}

    private static final long POLL_MILLIS = 50;
    private static final int CALL_MILLIS = 2_000;

    private final Map<String, Object> settings;
    private volatile Admin admin;

    public Backlog(KafkaAdmin kafka) {
        this.settings = new HashMap<>(kafka.getConfigurationProperties());
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, CALL_MILLIS);
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, CALL_MILLIS);
        this.admin = Admin.create(settings);
    }

    void renew() {
        Admin old = admin;
        admin = Admin.create(settings);
        old.close(Duration.ZERO);
    }

    /** Its calls fail after 2 s, and not after Kafka's own minute. It may be replaced, so ask for it at each use. */
    public Admin admin() {
        return admin;
    }

    public Mark mark(String topic) {
        Bounds bounds = bounds(List.of(topic));
        Map<TopicPartition, Long> ends = new HashMap<>(bounds.ends());
        ends.entrySet().removeAll(bounds.starts().entrySet());
        return new Mark(ends);
    }

    public Bounds bounds(List<String> topics) {
        List<TopicPartition> partitions = answer(admin.describeTopics(topics).allTopicNames()).values().stream()
                .flatMap(topic -> topic.partitions().stream()
                        .map(partition -> new TopicPartition(topic.name(), partition.partition())))
                .toList();
        return new Bounds(offsets(partitions, OffsetSpec.earliest()), offsets(partitions, OffsetSpec.latest()));
    }

    /** A partition in which the group has committed nothing is left out. */
    public Map<TopicPartition, Long> committed(String group) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        answer(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                .forEach((partition, position) -> {
                    if (position != null) {
                        offsets.put(partition, position.offset());
                    }
                });
        return offsets;
    }

    /** How many records before the mark the group has not consumed. */
    public long behind(String group, Mark mark) {
        return firstUnconsumed(group, mark).entrySet().stream()
                .mapToLong(first -> requireNonNull(mark.ends().get(first.getKey())) - first.getValue())
                .sum();
    }

    /** The group's offset in each partition where it has not reached the mark. */
    public Map<TopicPartition, Long> firstUnconsumed(String group, Mark mark) {
        Map<TopicPartition, Long> committed = committed(group);
        Map<TopicPartition, Long> firsts = new HashMap<>();
        mark.ends().forEach((partition, end) -> {
            long first = committed.getOrDefault(partition, 0L);
            if (first < end) {
                firsts.put(partition, first);
            }
        });
        return firsts;
    }

    /** Waits for the group to consume what the topic holds now. False if that takes too long. */
    public boolean await(String group, String topic, Duration patience) throws InterruptedException {
        long started = System.nanoTime();
        Mark mark = mark(topic);
        while (behind(group, mark) > 0) {
            if (System.nanoTime() - started > patience.toNanos()) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }

    /** Waits until each purchase published so far has its order, and order-service each verdict. */
    public boolean awaitOrders(Duration patience) throws InterruptedException {
        return await(Topics.ORDERS_GROUP, Topics.VERDICTS, patience)
                && await(Topics.ORDERS_GROUP, Topics.PURCHASES, patience);
    }

    private Map<TopicPartition, Long> offsets(List<TopicPartition> partitions, OffsetSpec which) {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        answer(admin.listOffsets(partitions.stream()
                                .collect(Collectors.toMap(partition -> partition, partition -> which)))
                        .all())
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        return offsets;
    }

    private static <T> T answer(KafkaFuture<T> call) {
        try {
            return call.toCompletionStage().toCompletableFuture().join();
        } catch (CompletionException e) {
            throw Refusals.KAFKA_AWAY.exception();
        }
    }

    @Override
    public void destroy() {
        admin.close(Duration.ZERO);
    }
}
