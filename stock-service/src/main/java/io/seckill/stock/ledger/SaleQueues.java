package io.seckill.stock.ledger;

import io.seckill.common.plumbing.background.RetriedTask;
import io.seckill.common.wire.event.Topics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * The records that were read from Kafka and are not finished, in a queue for each sale. Sales take turns on a few
 * threads, so one whose row is locked, or whose batch keeps failing, holds up no other.
 */
final class SaleQueues implements AutoCloseable {
    private static final int BATCH = 1_000;
    private static final long RETRY_MILLIS = 250;

    /** A locked sale occupies a thread and a connection. Most of the pool's ten are left to requests. */
    private static final int THREADS = 4;

    private record SaleQueue(String saleId, Deque<ConsumerRecord<String, byte[]>> records, RetriedTask task) {}

    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(THREADS);
    private final Map<String, SaleQueue> queues = new HashMap<>();
    private final Consumer<List<ConsumerRecord<String, byte[]>>> handler;

    /** The handler gets one sale's records in their order, and gets them again for as long as it throws. */
    SaleQueues(Consumer<List<ConsumerRecord<String, byte[]>>> handler) {
        this.handler = handler;
    }

    synchronized void add(List<ConsumerRecord<String, byte[]>> records) {
        for (ConsumerRecord<String, byte[]> record : records) {
            queues.computeIfAbsent(Topics.saleOf(record.key()), this::start)
                    .records()
                    .add(record);
        }
    }

    synchronized int size() {
        return queues.values().stream()
                .mapToInt(queue -> queue.records().size())
                .sum();
    }

    /** The lowest offset of each partition that has a record here. */
    synchronized Map<TopicPartition, Long> firstUnfinished() {
        Map<TopicPartition, Long> firsts = new HashMap<>();
        queues.values()
                .forEach(queue -> queue.records()
                        .forEach(record -> firsts.merge(
                                new TopicPartition(record.topic(), record.partition()), record.offset(), Math::min)));
        return firsts;
    }

    private SaleQueue start(String saleId) {
        SaleQueue queue =
                new SaleQueue(saleId, new ArrayDeque<>(), new RetriedTask("Deciding a batch in the ledger", saleId));
        schedule(queue, 0);
        return queue;
    }

    private void schedule(SaleQueue queue, long millis) {
        var unused = threads.schedule(() -> takeTurn(queue), millis, TimeUnit.MILLISECONDS);
    }

    private void takeTurn(SaleQueue queue) {
        List<ConsumerRecord<String, byte[]>> batch = front(queue);
        boolean finished = false;
        try {
            finished = queue.task().attempt(() -> handler.accept(batch));
        } finally {
            // Also after an Error, which would otherwise end the sale's turns without a word.
            if (finished) {
                remove(queue, batch.size());
            } else {
                schedule(queue, RETRY_MILLIS);
            }
        }
    }

    private synchronized List<ConsumerRecord<String, byte[]>> front(SaleQueue queue) {
        return queue.records().stream().limit(BATCH).toList();
    }

    private synchronized void remove(SaleQueue queue, int records) {
        for (int n = 0; n < records; n++) {
            queue.records().remove();
        }
        if (queue.records().isEmpty()) {
            queues.remove(queue.saleId());
        } else {
            schedule(queue, 0);
        }
    }

    /** What is left was never committed, so Kafka delivers it again. */
    @Override
    public void close() {
        threads.shutdownNow();
    }
}
