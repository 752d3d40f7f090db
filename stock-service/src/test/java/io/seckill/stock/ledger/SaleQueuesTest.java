package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.event.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class SaleQueuesTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final List<Long> handled = new CopyOnWriteArrayList<>();
    private volatile boolean mended;

    @Test
    void aSaleThatKeepsFailingHoldsBackItsOffsetsAndNoOtherSale() {
        try (SaleQueues queues = new SaleQueues(batch -> {
            if (!mended && "broken/a".equals(batch.get(0).key())) {
                throw new IllegalStateException("broken");
            }
            batch.forEach(record -> handled.add(record.offset()));
        })) {
            queues.add(List.of(
                    record(0, 1, "fine/a"),
                    record(0, 2, "broken/a"),
                    record(0, 3, "fine/b"),
                    record(1, 4, null),
                    record(0, 5, "broken/b")));

            await().atMost(PATIENCE).until(() -> queues.size() == 2);
            assertThat(handled).containsExactlyInAnyOrder(1L, 3L, 4L);
            assertThat(queues.firstUnfinished()).isEqualTo(Map.of(new TopicPartition(Topics.PURCHASES, 0), 2L));

            mended = true;

            await().atMost(PATIENCE).until(() -> queues.firstUnfinished().isEmpty());
            assertThat(handled).hasSize(5).endsWith(2L, 5L);
        }
    }

    @Test
    void oneSalesRecordsKeepTheirOrderInBatchesOfAThousand() {
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        try (SaleQueues queues = new SaleQueues(batch -> {
            sizes.add(batch.size());
            handled.addAll(batch.stream().map(ConsumerRecord::offset).toList());
        })) {
            queues.add(LongStream.range(0, 2_500)
                    .mapToObj(offset -> record(0, offset, "big/" + offset))
                    .toList());

            await().atMost(PATIENCE).until(() -> queues.size() == 0);
        }

        assertThat(sizes).containsExactly(1_000, 1_000, 500);
        assertThat(handled).hasSize(2_500).isSorted();
    }

    private static ConsumerRecord<String, byte[]> record(int partition, long offset, String key) {
        return new ConsumerRecord<>(Topics.PURCHASES, partition, offset, key, new byte[0]);
    }
}
