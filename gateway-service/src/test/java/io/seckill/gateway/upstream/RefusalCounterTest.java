package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.fixture.contracts.Stubs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;

class RefusalCounterTest {
    @Test
    void reportsAsStockServicesContractSays() {
        MockEnvironment settings = new MockEnvironment();
        Stream.of(Upstream.values())
                .forEach(service -> settings.setProperty(
                        "seckill.services." + service.label(),
                        Stubs.of("stock-service").url()));
        RefusalCounter counter = new RefusalCounter(
                new Balancer(settings, CircuitBreakerRegistry.ofDefaults()),
                new InternalSecret(settings.withProperty("seckill.internal-secret", Stubs.SECRET)),
                new SimpleMeterRegistry());

        counter.send(List.of(new AnswerReport("spring-drop", "one", Map.of("SOLD_OUT", 7L))));

        assertThatThrownBy(() -> counter.send(List.of())).isInstanceOf(ProblemException.class);
    }
}
