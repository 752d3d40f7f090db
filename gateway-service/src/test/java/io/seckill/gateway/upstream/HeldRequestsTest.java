package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.gateway.GatewaySettings;
import io.seckill.gateway.auth.TestTokens;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.HttpMethod;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import reactor.util.retry.Retry;
import tools.jackson.databind.JsonNode;

/** A gateway that holds three requests and has one in flight, before services whose orders the test decides. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "seckill.limits.held=3",
            "seckill.limits.in-flight=1",
            "spring.cloud.gateway.server.webflux.httpclient.pool.max-connections=10",
            "spring.cloud.gateway.server.webflux.httpclient.response-timeout=60s"
        })
class HeldRequestsTest {
    private static final Map<String, String> STATUSES = new ConcurrentHashMap<>();
    private static final Set<String> READ = ConcurrentHashMap.newKeySet();
    private static final DisposableServer SERVICES = HttpServer.create()
            .host("127.0.0.1")
            .route(routes -> routes.get(
                            "/internal/v1/sales/{id}/lease",
                            (request, response) -> response.status(404)
                                    .header("Content-Type", "application/problem+json")
                                    .sendString(Mono.just("{}")))
                    .post(
                            "/internal/v1/order-reads",
                            (request, response) -> response.sendString(
                                    request.receive().aggregate().asString().map(HeldRequestsTest::orders)))
                    .post(
                            "/internal/v1/purchases",
                            (request, response) -> response.sendString(
                                    request.receive().aggregate().asString().map(HeldRequestsTest::receipts))))
            .bindNow();

    @Autowired
    private MeterRegistry meters;

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SERVICES, registry);
    }

    @AfterEach
    void noneStaysHeld() {
        awaitHeld(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wait=5 | 5
            respond-async, WAIT = "3"; x=y, wait=9 | 3
            wait=11 | 10
            wait=99999999999999999999999 | 10
            wait=-1 | 0
            wait=1.5 | 0
            wait | 0
            await=5 | 0
            """)
    void theHeaderIsReadAsTheRfcSays(String header, int seconds) {
        assertThat(HeldRequests.seconds(List.of("handling=lenient", header))).isEqualTo(seconds);
    }

    @Test
    void heldRequestsTakeNoPlaceInFlightAndThosePastTheBoundAreAnsweredAtOnce() {
        List<CompletableFuture<JsonNode>> held = new ArrayList<>();
        for (int n = 1; n <= 3; n++) {
            held.add(send(HttpMethod.GET, "/api/v1/orders/slow", 10).toFuture());
            awaitHeld(n);
        }

        assertThat(send(HttpMethod.GET, "/api/v1/orders/extra", 10)
                        .block()
                        .path("status")
                        .asString())
                .isEqualTo("ACCEPTED");
        STATUSES.put("slow", "AWAITING_PAYMENT");

        assertThat(held).map(answer -> answer.join().path("status").asString()).containsOnly("AWAITING_PAYMENT");
    }

    @Test
    void aPurchaseGainsItsOrderOnceThatIsDecided() {
        CompletableFuture<JsonNode> receipt =
                send(HttpMethod.POST, "/api/v1/sales/won/purchases", 10).toFuture();
        await().atMost(Duration.ofSeconds(60)).until(() -> READ.contains("won"));
        STATUSES.put("won", "REJECTED");

        assertThat(receipt.join())
                .hasToString("{\"orderId\":\"won\",\"status\":\"ACCEPTED\",\"order\":{\"status\":\"REJECTED\"}}");
    }

    @Test
    void whenTheTimeIsUpThePurchaseHasNoOrderAndTheOrderIsAsItStands() {
        long began = System.nanoTime();

        assertThat(send(HttpMethod.POST, "/api/v1/sales/unsent/purchases", 1).block())
                .hasToString("{\"orderId\":\"unsent\",\"status\":\"PENDING\"}");
        assertThat(send(HttpMethod.GET, "/api/v1/orders/late", 1).block()).hasToString("{\"status\":\"ACCEPTED\"}");
        assertThat(Duration.ofNanos(System.nanoTime() - began)).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
    }

    @Test
    void aPendingPurchaseThatIsStoredMeanwhileIsAccepted() {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(send(HttpMethod.POST, "/api/v1/sales/sent/purchases", 1)
                                .block())
                        .hasToString("{\"orderId\":\"sent\",\"status\":\"ACCEPTED\"}"));
    }

    private Mono<JsonNode> send(HttpMethod method, String path, int wait) {
        return WebClient.create("http://127.0.0.1:" + port)
                .method(method)
                .uri(path)
                .headers(headers -> headers.setBearerAuth(TestTokens.of("alice")))
                .header("Prefer", "wait=" + wait)
                .retrieve()
                .bodyToMono(JsonNode.class)
                // The one place in flight is given back just after its answer.
                .retryWhen(Retry.fixedDelay(3, Duration.ofMillis(100)));
    }

    private void awaitHeld(int requests) {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> meters.get("seckill.requests.held").gauge().value() == requests);
    }

    private static String receipts(String batch) {
        return Json.text(Stream.of(Json.read(batch, Call[].class))
                .map(call -> CallAnswer.won(call.id(), "PENDING", null))
                .toList());
    }

    private static String orders(String batch) {
        return Json.text(Stream.of(Json.read(batch, Call[].class))
                .map(call -> {
                    String status = STATUSES.getOrDefault(call.id(), "ACCEPTED");
                    READ.add(call.id());
                    return call.id().equals("unsent") ? CallAnswer.SEND_ALONE : CallAnswer.ok(Map.of("status", status));
                })
                .toList());
    }
}
