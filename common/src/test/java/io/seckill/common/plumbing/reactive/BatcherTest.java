package io.seckill.common.plumbing.reactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class BatcherTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private final Queue<Integer> sizes = new ConcurrentLinkedQueue<>();

    @Test
    void eachCallGetsItsOwnResultFromABoundedBatchOfItsKey() {
        Batcher<Integer, Integer, String> batcher = new Batcher<>(Duration.ofDays(1), (key, items) -> {
            sizes.add(items.size());
            return Mono.just(items.stream().map(item -> key + ":" + item).toList())
                    .delayElement(Duration.ofMillis(20));
        });

        assertThat(Flux.range(0, 1_000)
                        .flatMapSequential(n -> batcher.submit(n % 2, n), 1_000)
                        .collectList()
                        .block(PATIENCE))
                .isEqualTo(
                        IntStream.range(0, 1_000).mapToObj(n -> n % 2 + ":" + n).toList());
        assertThat(sizes).allMatch(size -> size <= Batcher.MOST_PER_BATCH).anyMatch(size -> size > 1);
    }

    @Test
    void aStuckBatchHoldsUpNoOtherAndAShortAnswerFailsItsCalls() {
        Batcher<String, Integer, Integer> batcher = new Batcher<>(Duration.ofMillis(5), (key, items) -> {
            sizes.add(items.size());
            return key.equals("stuck") ? Mono.never() : Mono.just(key.equals("short") ? List.of() : items);
        });
        batcher.submit("stuck", 1).subscribe();
        await().atMost(PATIENCE).until(() -> !sizes.isEmpty());

        assertThat(batcher.submit("fine", 2).block(PATIENCE)).isEqualTo(2);
        assertThatThrownBy(() -> batcher.submit("short", 3).block(PATIENCE))
                .isInstanceOf(java.util.NoSuchElementException.class);
    }
}
