package io.seckill.common.plumbing.call;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;

class CopiesTest {
    @Test
    void idleCopiesTakeTurnsAndOneThatHangsIsAskedLast() {
        Copies copies = Copies.of(
                "stock",
                new MockEnvironment().withProperty("seckill.services.stock", "http://a,http://b"),
                CircuitBreakerRegistry.ofDefaults());
        Supplier<String> first = () -> copies.inTurn().get(0).baseUrl();
        assertThat(Stream.generate(first).limit(2)).containsExactly("http://a", "http://b");

        copies.inTurn().get(0).underWay().incrementAndGet();

        assertThat(Stream.generate(first).limit(4)).containsOnly("http://b");
        assertThat(copies.inTurn()).hasSize(2);
    }
}
