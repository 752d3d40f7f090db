package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThat;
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
import reactor.core.publisher.Flux;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

class ServiceClientTest {
    @Test
    void reportsAsStockServicesContractSays() {
        ServiceClient services = clientOf(Stubs.of("stock-service").url());

        services.report(List.of(new AnswerReport("spring-drop", "one", Map.of("SOLD_OUT", 7L))))
                .block();

        assertThatThrownBy(() -> services.report(List.of()).block()).isInstanceOf(ProblemException.class);
    }

    @Test
    void takesAnAnswerOf32MegabytesAndNoLargerOne() {
        int megabyte = 1024 * 1024;
        DisposableServer service = HttpServer.create()
                .host("127.0.0.1")
                .handle((request, response) -> response.sendByteArray(
                        Flux.just(new byte[megabyte]).repeat(Integer.parseInt(request.path()) - 1)))
                .bindNow();
        try {
            ServiceClient services = clientOf("http://127.0.0.1:" + service.port());

            assertThat(services.page("/32").block().body().length()).isEqualTo(32 * megabyte);
            assertThatThrownBy(() -> services.page("/33").block())
                    .isInstanceOf(ProblemException.class)
                    .hasMessageStartingWith("seckill-service is not answering");
        } finally {
            service.disposeNow();
        }
    }

    private static ServiceClient clientOf(String url) {
        MockEnvironment settings = new MockEnvironment().withProperty("seckill.internal-secret", Stubs.SECRET);
        Stream.of(Upstream.values())
                .forEach(service -> settings.setProperty("seckill.services." + service.label(), url));
        return new ServiceClient(
                new Balancer(settings, CircuitBreakerRegistry.ofDefaults()), new InternalSecret(settings));
    }
}
