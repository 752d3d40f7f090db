package io.seckill.engine.rebuild;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.stock.StockClient;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/**
 * Waits until the ledger has decided what Kafka holds of one sale. Usually the ledger's offsets show that at once. But
 * all sales share them, so if they lag, the sale's own purchases are read from Kafka and looked up in the ledger.
 */
@Component
record LedgerWait(Backlog backlog, ConsumerFactory<String, byte[]> kafka, StockClient stock) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(100);

    void await(String saleId) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Backlog.Mark mark = backlog.mark(Topics.PURCHASES);
        Map<TopicPartition, Long> firsts = backlog.firstUnconsumed(Topics.LEDGER_GROUP, mark);
        if (firsts.isEmpty()) {
            return;
        }
        Consumer<String, byte[]> reader = kafka.createConsumer();
        try {
            reader.assign(firsts.keySet());
            firsts.forEach(reader::seek);
            while (reader.paused().size() < firsts.size()) {
                requireBefore(deadline);
                awaitDecided(saleId, orderIds(reader.poll(POLL), saleId), deadline);
                reader.pause(firsts.keySet().stream()
                        .filter(partition -> reader.position(partition, POLL)
                                >= requireNonNull(mark.ends().get(partition)))
                        .toList());
            }
        } finally {
            // It has nothing to commit, and would wait for its last fetch.
            reader.close(Duration.ZERO);
        }
    }

    private static Set<String> orderIds(Iterable<ConsumerRecord<String, byte[]>> records, String saleId) {
        Set<String> orderIds = new HashSet<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            if (Topics.saleOf(record.key()).equals(saleId)) {
                orderIdOf(record).ifPresent(orderIds::add);
            }
        }
        return orderIds;
    }

    /** An unreadable record becomes a dead letter, and never reaches the ledger. */
    private static Optional<String> orderIdOf(ConsumerRecord<String, byte[]> record) {
        try {
            return Optional.of(Json.read(record.value(), Purchase.class).orderId());
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private void awaitDecided(String saleId, Set<String> orderIds, long deadline) throws InterruptedException {
        while (!orderIds.isEmpty()) {
            requireBefore(deadline);
            if (!orderIds.removeAll(stock.decided(saleId, List.copyOf(orderIds)))) {
                Thread.sleep(POLL.toMillis());
            }
        }
    }

    private static void requireBefore(long deadline) {
        if (System.nanoTime() - deadline > 0) {
            throw Code.UNAVAILABLE.exception("The ledger has not decided every purchase of the sale yet.");
        }
    }
}
