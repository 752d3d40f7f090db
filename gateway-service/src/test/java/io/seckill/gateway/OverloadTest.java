package io.seckill.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.gateway.auth.TestTokens;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.web.reactive.server.WebTestClient;
import reactor.core.publisher.Sinks;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** A gateway that may have one purchase under way, before a seckill-service that keeps the first. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "seckill.limits.in-flight=1",
            "spring.cloud.gateway.server.webflux.httpclient.pool.max-connections=10",
            "spring.cloud.gateway.server.webflux.httpclient.response-timeout=60s"
        })
class OverloadTest {
    private static final Sinks.Empty<Void> DECIDED = Sinks.empty();
    private static final AtomicInteger BATCHES = new AtomicInteger();
    private static final DisposableServer SECKILL = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> {
                if (!request.uri().endsWith("/purchases")) {
                    return response.status(503).send();
                }
                BATCHES.incrementAndGet();
                return response.sendString(
                        DECIDED.asMono().thenReturn(Json.text(List.of(CallAnswer.won("drop_1", "ACCEPTED", null)))));
            })
            .bindNow();

    @LocalServerPort
    int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SECKILL, registry);
    }

    @Test
    void aFullGatewayRefusesWhomItKnowsAndCountsThatApartFromTheShield(@Autowired MeterRegistry meters) {
        CompletableFuture<?> first = CompletableFuture.runAsync(
                () -> buy(TestTokens.of("first")).expectStatus().isAccepted(), task -> new Thread(task).start());
        await().atMost(Duration.ofSeconds(60)).until(() -> BATCHES.get() == 1);

        buy(TestTokens.of("second"))
                .expectStatus()
                .isEqualTo(503)
                .expectHeader()
                .valueEquals("Retry-After", "1")
                .expectBody(String.class)
                .value(body -> assertThat(body).contains("all the requests that it can take"));
        buy("no sale", TestTokens.of("second")).expectStatus().isNotFound();
        buy("nonsense").expectStatus().isUnauthorized();

        assertThat(BATCHES).hasValue(1);
        assertThat(meters.counter("seckill.gateway.refusals", "code", "UNAVAILABLE")
                        .count())
                .isEqualTo(1);
        assertThat(meters.counter("seckill.shield.refusals").count()).isZero();
        DECIDED.tryEmitEmpty();
        first.join();
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> buy(TestTokens.of("second")).expectStatus().isAccepted());
    }

    private WebTestClient.ResponseSpec buy(String token) {
        return buy("drop", token);
    }

    private WebTestClient.ResponseSpec buy(String sale, String token) {
        return WebTestClient.bindToServer()
                .baseUrl("http://127.0.0.1:" + port)
                .responseTimeout(Duration.ofSeconds(60))
                .build()
                .post()
                .uri("/api/v1/sales/{id}/purchases", sale)
                .headers(headers -> headers.setBearerAuth(token))
                .header("Idempotency-Key", "k")
                .exchange();
    }
}
