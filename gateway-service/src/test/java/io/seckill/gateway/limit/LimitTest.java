package io.seckill.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitTest {
    @Test
    void aSubjectGetsItsBurstAndNoMoreWhileACrowdPasses() {
        Limit limit = new Limit("buyer", 1, 20);
        long began = System.nanoTime();

        long allowed = IntStream.range(0, 10_000)
                .filter(n -> {
                    assertThat(limit.allowsLocally("once-" + n)).isTrue();
                    return limit.allowsLocally("again");
                })
                .count();

        assertThat(allowed).isBetween(20L, 21 + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began));
    }
}
