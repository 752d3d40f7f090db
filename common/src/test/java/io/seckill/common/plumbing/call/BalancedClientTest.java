package io.seckill.common.plumbing.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import feign.Request;
import feign.Response;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

class BalancedClientTest {
    private final CircuitBreakerRegistry breakers = CircuitBreakerRegistry.of(CircuitBreakerConfig.custom()
            .slidingWindowSize(4)
            .minimumNumberOfCalls(4)
            .build());
    private final List<HttpServer> servers = new ArrayList<>();

    @AfterEach
    void stop() {
        servers.forEach(server -> server.stop(0));
    }

    @Test
    void callsGoToEachCopyInTurnAndAnErrorAnswerOpensNoBreaker() throws IOException {
        BalancedClient client = client(copy(200), copy(503));

        assertThat(IntStream.range(0, 20).mapToObj(n -> call(client)))
                .filteredOn(status -> status == 503)
                .hasSize(10);
        assertThat(breakers.getAllCircuitBreakers())
                .extracting(CircuitBreaker::getState)
                .containsOnly(CircuitBreaker.State.CLOSED);
    }

    @Test
    void aDeadCopyIsPassedOverAndNoLivingOneIsA503() throws IOException {
        BalancedClient client = client(copy(200), copy(200));
        servers.get(0).stop(0);

        assertThat(IntStream.range(0, 20).mapToObj(n -> call(client))).containsOnly(200);
        assertThat(breakers.circuitBreaker("stock-1").getState()).isEqualTo(CircuitBreaker.State.OPEN);

        servers.get(1).stop(0);
        assertThatThrownBy(() -> call(client))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("stock-service is not answering");
    }

    @ParameterizedTest
    @CsvSource({
        "404, Content-Type, text/html",
        "404, Content-Type, application/json",
        "404, Server, nginx",
        "200, Content-Type, text/html",
        "302, Location, /sign-in"
    })
    void aProxysOwnAnswerIsNoAnswer(int status, String header, String value) throws IOException {
        String wrong = copy(status, Map.of(header, value));
        BalancedClient client = client(wrong, copy(202));

        assertThatThrownBy(() -> call(client(wrong))).hasMessageContaining("stock-service is not answering");
        assertThat(IntStream.range(0, 4).mapToObj(n -> call(client))).containsOnly(202);
    }

    @Test
    void onlyTheServicesOwn404SaysThatSomethingDoesNotExist() throws IOException {
        BalancedClient otherService =
                client(copy(404, Problem.noRoute("No route").headers()));

        assertThatThrownBy(() -> call(otherService)).hasMessageContaining("stock-service is not answering");
        assertThat(call(client(copy(404, Code.NOT_FOUND.problem("No sale").headers()))))
                .isEqualTo(404);
    }

    private String copy(int status) throws IOException {
        return copy(status, Map.of());
    }

    private String copy(int status, Map<String, String> headers) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            headers.forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        server.start();
        servers.add(server);
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private BalancedClient client(String... copies) {
        StandardEnvironment settings = new StandardEnvironment();
        settings.getPropertySources()
                .addFirst(new MapPropertySource("test", Map.of("seckill.services.stock", String.join(", ", copies))));
        return new BalancedClient(service -> Copies.of(service, settings, breakers));
    }

    private static int call(BalancedClient client) {
        try (Response response = client.execute(
                Request.create(Request.HttpMethod.GET, "http://stock/x", Map.of(), null, UTF_8, null),
                BalancedClient.TIME_LIMITS)) {
            return response.status();
        }
    }
}
