package io.seckill.stock.ledger;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.restore.DatabaseGuard;
import io.seckill.common.wire.event.Topics;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.config.ContainerCustomizer;
import org.springframework.kafka.event.ListenerContainerIdleEvent;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;
import org.springframework.kafka.listener.ConsumerSeekAware;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.stereotype.Component;

/**
 * Reads purchases, releases and tickets into {@link SaleQueues}, and commits an offset only when every record before it is
 * finished. spring-kafka's own {@code asyncAcks} would stop reading until the slowest sale has caught up.
 */
@Component
class LedgerConsumer implements ConsumerSeekAware, DisposableBean {
    private static final String ID = "ledger";
    private static final long POLL_MILLIS = 50;
    private static final Duration COMMIT_LIMIT = Duration.ofSeconds(2);

    /** Reading pauses at this many unfinished records, which bounds the memory. */
    private static final int MOST_UNFINISHED = 20_000;

    /** Hands the commits over to this class, and has it called while no record comes. */
    @Component
    static class ManualCommits
            implements ContainerCustomizer<Object, Object, ConcurrentMessageListenerContainer<Object, Object>> {
        @Override
        public void configure(ConcurrentMessageListenerContainer<Object, Object> container) {
            container.getContainerProperties().setAckMode(ContainerProperties.AckMode.MANUAL);
            container.getContainerProperties().setPollTimeout(POLL_MILLIS);
            container.getContainerProperties().setIdleEventInterval(POLL_MILLIS);
            requireNonNull(container.getCommonErrorHandler()).setAckAfterHandle(false);
        }
    }

    private final OutageLog outage = new OutageLog(LoggerFactory.getLogger(LedgerConsumer.class));
    private final SaleQueues queues;
    private final DatabaseGuard guard;

    // Only the consumer's thread uses these three.
    private final Map<TopicPartition, Long> readUpTo = new HashMap<>();
    private final Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();
    private long doubts;

    LedgerConsumer(LedgerBatchHandler handler, DatabaseGuard guard) {
        this.guard = guard;
        this.queues = new SaleQueues(handler::consume);
    }

    @KafkaListener(
            id = ID,
            idIsGroup = false,
            concurrency = "1",
            topics = {Topics.PURCHASES, Topics.RELEASES, Topics.TICKETS})
    void read(List<ConsumerRecord<String, byte[]>> batch, Consumer<?, ?> consumer) {
        queues.add(batch);
        batch.forEach(
                record -> readUpTo.put(new TopicPartition(record.topic(), record.partition()), record.offset() + 1));
        commitAndPause(consumer);
    }

    @EventListener
    void idle(ListenerContainerIdleEvent event) {
        if (event.getListenerId().startsWith(ID)) {
            commitAndPause(event.getConsumer());
        }
    }

    @Override
    public void onPartitionsRevoked(@Nullable Collection<TopicPartition> partitions) {
        if (partitions != null) {
            partitions.forEach(readUpTo::remove);
            partitions.forEach(committed::remove);
        }
    }

    private void commitAndPause(Consumer<?, ?> consumer) {
        commit(consumer);
        if (queues.size() >= MOST_UNFINISHED) {
            consumer.pause(consumer.assignment());
        } else {
            consumer.resume(consumer.paused());
        }
    }

    private void commit(Consumer<?, ?> consumer) {
        Map<TopicPartition, Long> unfinished = queues.firstUnfinished();
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        readUpTo.forEach((partition, end) ->
                offsets.put(partition, new OffsetAndMetadata(Math.min(end, unfinished.getOrDefault(partition, end)))));
        long doubtsNow = guard.doubts();
        try {
            if (doubtsNow != doubts) {
                readAgain(consumer);
                doubts = doubtsNow;
            } else if (!offsets.equals(committed)) {
                consumer.commitSync(offsets, COMMIT_LIMIT);
                committed.putAll(offsets);
            }
        } catch (KafkaException e) {
            outage.warn("The ledger could not commit its offsets, and tries again", e);
        }
    }

    /** A recovery looks only before the committed offsets, and the database may have lost what was finished after them. */
    private void readAgain(Consumer<?, ?> consumer) {
        Map<TopicPartition, OffsetAndMetadata> offsets =
                consumer.committed(Set.copyOf(readUpTo.keySet()), COMMIT_LIMIT);
        for (TopicPartition partition : readUpTo.keySet()) {
            OffsetAndMetadata offset = offsets.get(partition);
            consumer.seek(partition, offset == null ? 0 : offset.offset());
        }
        readUpTo.clear();
        committed.clear();
    }

    @Override
    public void destroy() {
        queues.close();
    }
}
