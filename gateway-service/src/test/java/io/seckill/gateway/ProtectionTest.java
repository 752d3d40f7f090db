package io.seckill.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.wire.problem.Problem;
import io.seckill.fixture.contracts.TestSettings;
import io.seckill.gateway.auth.TestTokens;
import io.seckill.gateway.limit.RateLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.MediaType;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.web.reactive.server.WebTestClient;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** The gateway with tight limits, on real Redis, before a service whose one copy hangs up and whose other can be slow. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "seckill.limits.address-rate=1",
            "seckill.limits.address-burst=5",
            "seckill.limits.in-flight=2",
            "spring.cloud.gateway.server.webflux.httpclient.response-timeout=60s"
        })
class ProtectionTest {
    private static final String KEY = "the-operators-key-of-this-test";
    private static final Sinks.Empty<Void> SLOW_ANSWERS = Sinks.empty();
    private static final AtomicInteger WAITING = new AtomicInteger();
    private static final DisposableServer BROKEN = HttpServer.create()
            .host("127.0.0.1")
            .doOnConnection(connection -> connection.dispose())
            .bindNow();
    private static final DisposableServer WORKING = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> {
                if (request.uri().endsWith("/slow")) {
                    WAITING.incrementAndGet();
                    return SLOW_ANSWERS.asMono();
                }
                return response.sendString(request.receive()
                        .aggregate()
                        .asString()
                        .defaultIfEmpty("")
                        .map(body -> request.requestHeaders().names() + body));
            })
            .bindNow();

    private static final DisposableServer DEFAULT_PAGE = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> response.status(404)
                    .header("Content-Type", "text/html")
                    .header("Server", "a-proxy")
                    .sendString(Mono.just("<h1>Not Found</h1>")))
            .bindNow();

    private WebTestClient http;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        String broken = "http://127.0.0.1:" + BROKEN.port();
        String working = "http://127.0.0.1:" + WORKING.port();
        String wrong = "http://127.0.0.1:" + DEFAULT_PAGE.port();
        new TestSettings(registry)
                .withRedis()
                .with("seckill.jwt.secret", TestTokens.SECRET)
                .with("seckill.api-keys", "ops:operator:" + KEY)
                .with("seckill.services.stock", broken + "," + working)
                .with("seckill.services.order", wrong + "," + working)
                .with("seckill.services.seckill", broken + "," + wrong);
    }

    @BeforeEach
    void connect(@LocalServerPort int port) {
        http = WebTestClient.bindToServer()
                .baseUrl("http://127.0.0.1:" + port)
                .responseTimeout(Duration.ofSeconds(60))
                .defaultHeader("Authorization", "Bearer " + KEY)
                .build();
    }

    @Test
    void aRequestSurvivesABrokenCopyWithItsBodyUntilTheBreakerOpens(@Autowired CircuitBreakerRegistry breakers) {
        for (int n = 0; n < 42; n++) {
            String body = "{\"n\":" + n + "}";
            assertThat(http.post()
                            .uri("/admin/v1/products")
                            .contentType(MediaType.APPLICATION_JSON)
                            .header("Cookie", "a=b")
                            .header("Seckill-Buyer", "x")
                            .bodyValue(body)
                            .exchange()
                            .expectStatus()
                            .isOk()
                            .expectBody(String.class)
                            .returnResult()
                            .getResponseBody())
                    .endsWith(body)
                    .contains("Seckill-Operator")
                    .doesNotContain("Cookie", "Authorization", "Seckill-Buyer");
        }
        assertThat(breakers.circuitBreaker("stock-1").getState()).isNotEqualTo(CircuitBreaker.State.CLOSED);
    }

    @Test
    void aServiceWithNoWorkingCopyIsA503() {
        http.get()
                .uri("/api/v1/sales/any")
                .header("X-Forwarded-For", "198.51.100.1")
                .exchange()
                .expectStatus()
                .isEqualTo(503)
                .expectHeader()
                .valueEquals("Retry-After", "1")
                .expectBody()
                .jsonPath("$.code")
                .isEqualTo("UNAVAILABLE");
    }

    @Test
    void aProxysDefaultPageIsNeverPassedOnAsTheServicesAnswer() {
        for (int n = 0; n < 4; n++) {
            http.get()
                    .uri("/admin/v1/orders")
                    .exchange()
                    .expectStatus()
                    .isOk()
                    .expectHeader()
                    .doesNotExist("Server")
                    .expectHeader()
                    .valueEquals("Cache-Control", "no-store");
            http.post()
                    .uri("/api/v1/sales/any/purchases")
                    .headers(headers -> headers.setBearerAuth(TestTokens.of("alice")))
                    .header("Idempotency-Key", "k")
                    .header("X-Forwarded-For", "192.0.2." + n)
                    .exchange()
                    .expectStatus()
                    .isEqualTo(503);
        }
    }

    @Test
    void requestsPastTheCapAreRefusedWithoutWaiting() {
        List<CompletableFuture<Void>> slow = Stream.generate(() -> CompletableFuture.runAsync(
                        () -> http.get()
                                .uri("/admin/v1/orders/slow")
                                .exchange()
                                .expectStatus()
                                .isOk(),
                        task -> new Thread(task).start()))
                .limit(2)
                .toList();
        await().atMost(Duration.ofSeconds(60)).until(() -> WAITING.get() == 2);

        http.get()
                .uri("/admin/v1/orders")
                .exchange()
                .expectStatus()
                .isEqualTo(503)
                .expectBody(String.class)
                .value(body -> assertThat(body).contains("all the requests that it can take"));

        SLOW_ANSWERS.tryEmitEmpty();
        slow.forEach(CompletableFuture::join);
        http.get().uri("/admin/v1/orders").exchange().expectStatus().isOk();
    }

    @Test
    void oneAddressIsSlowedAndAnotherIsNot() {
        List<Integer> statuses = IntStream.range(0, 60)
                .mapToObj(n -> status("/api/v1/time", "nobody", "198.51.100.2"))
                .toList();

        assertThat(statuses).startsWith(200, 200, 200, 200, 200).contains(429);
        assertThat(status("/api/v1/time", "nobody", "198.51.100.3")).isEqualTo(200);
    }

    /** Spends the address's share in Redis as another gateway would, while this gateway's own bucket is full. */
    @Test
    void whatOtherGatewaysLetThroughCountsToo(@Autowired RateLimits limits) {
        AtomicInteger hosts = new AtomicInteger(10);
        await().atMost(Duration.ofSeconds(60)).until(() -> {
            String address = "203.0.113." + hosts.incrementAndGet();
            limits.checkShared(IntStream.range(0, 10)
                            .mapToObj(n -> new RateLimits.Subject(address + n, address))
                            .toList())
                    .block();
            return status("/api/v1/orders", address, address) == 429;
        });
    }

    @Test
    void aBuyerWhoIsOverTheirLimitDoesNotUseUpTheAddress(@Autowired RateLimits limits) {
        Map<Integer, Problem> refusals = await().atMost(Duration.ofSeconds(60))
                .until(
                        () -> {
                            String address = UUID.randomUUID().toString();
                            List<RateLimits.Subject> requests = new ArrayList<>(
                                    Collections.nCopies(20, new RateLimits.Subject(address + "flood", "")));
                            requests.addAll(
                                    Collections.nCopies(10, new RateLimits.Subject(address + "flood", address)));
                            requests.addAll(
                                    Collections.nCopies(6, new RateLimits.Subject(address + "neighbour", address)));
                            return limits.checkShared(requests).block();
                        },
                        counted -> !counted.isEmpty());

        assertThat(refusals).containsOnlyKeys(20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 35);
        assertThat(refusals.get(29).body()).asString(UTF_8).contains("This buyer");
        assertThat(refusals.get(35).body()).asString(UTF_8).contains("This address");
    }

    private int status(String path, String buyer, String address) {
        return http.get()
                .uri(path)
                .headers(headers -> headers.setBearerAuth(TestTokens.of(buyer)))
                .header("X-Forwarded-For", address)
                .exchange()
                .expectBody()
                .returnResult()
                .getStatus()
                .value();
    }
}
