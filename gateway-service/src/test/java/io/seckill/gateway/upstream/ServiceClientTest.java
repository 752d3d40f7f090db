package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.AnswerReport;
import io.seckill.fixture.contracts.Stubs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;

class ServiceClientTest {
    @Test
    void reportsAsStockServicesContractSays() {
        MockEnvironment settings = new MockEnvironment();
        Stream.of(Upstream.values())
                .forEach(service -> settings.setProperty(
                        "seckill.services." + service.label(),
                        Stubs.of("stock-service").url()));
        ServiceClient services = new ServiceClient(
                new Balancer(settings, CircuitBreakerRegistry.ofDefaults()),
                new InternalSecret(settings.withProperty("seckill.internal-secret", Stubs.SECRET)));

        services.report(List.of(new AnswerReport("spring-drop", "one", Map.of("SOLD_OUT", 7L))))
                .block();

        assertThatThrownBy(() -> services.report(List.of()).block()).isInstanceOf(ProblemException.class);
    }
}
