package io.seckill.gateway.shield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.Lease;
import io.seckill.gateway.GatewaySettings;
import io.seckill.gateway.auth.TestBuyers;
import io.seckill.gateway.auth.TestTokens;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.HttpMethod;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.web.reactive.server.EntityExchangeResult;
import org.springframework.test.web.reactive.server.WebTestClient;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** The service behind it gives leases, and answers all that is forwarded with the word FORWARDED. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT, properties = "seckill.limits.buyer-rate=0")
class ShieldTest {
    private static final DisposableServer SERVICE = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> response.sendString(Mono.just(
                    request.uri().contains("/lease")
                            ? lease(Lease.Refusal.SOLD_OUT, new Lease.Newcomer("NOTHING", false))
                            : request.uri().contains("/line-lease")
                                    ? lease(Lease.Refusal.QUEUE_FULL, null)
                                    : "[{\"status\": 200, \"body\": \"FORWARDED\"}]")))
            .bindNow();

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SERVICE, registry);
    }

    private static String lease(Lease.Refusal refusal, Lease.Newcomer newcomer) {
        List<Integer> spared = List.of(Lease.fingerprint("ann"));
        return Json.text(
                new Lease(List.of("a"), Map.of("a", refusal), 600_000, spared, true, true, "", false, newcomer));
    }

    @Test
    void onlyANewcomersOwnPurchasesComeFromMemory(@Autowired TestBuyers testBuyers) {
        String visitor = TestTokens.of("visitor");
        await().atMost(Duration.ofSeconds(60))
                .until(() ->
                        send(HttpMethod.GET, "/purchases?limit=1000", visitor).equals("200 NOTHING"));

        assertThat(List.of(
                        TestTokens.of("ann"),
                        testBuyers.create("drop", 1).get(0).token()))
                .map(token -> send(HttpMethod.GET, "/purchases", token))
                .containsOnly("200 FORWARDED");
        assertThat(List.of("limit=0", "cursor=nonsense", "other=1", "limit=1&limit=2", "limit=%2D1"))
                .allSatisfy(query -> assertThat(send(HttpMethod.GET, "/purchases?" + query, visitor))
                        .startsWith("400"));
    }

    @Test
    void aCrowdOfLateJoinsIsRefusedFromMemoryAndARepeatIsNot(@Autowired Shield shield) {
        String late = TestTokens.of("late");
        assertThat(send(HttpMethod.POST, "/queue", late)).isEqualTo("200 FORWARDED");

        await().atMost(Duration.ofSeconds(60)).until(() -> {
            for (int n = 0; n < 2 * LeaseRenewal.CROWD; n++) {
                shield.refusalOfJoin("drop", "crowd-" + n, new byte[0]);
            }
            return send(HttpMethod.POST, "/queue", late).contains("QUEUE_FULL");
        });

        assertThat(send(HttpMethod.POST, "/queue", TestTokens.of("ann"))).isEqualTo("200 FORWARDED");
    }

    private String send(HttpMethod method, String route, String token) {
        EntityExchangeResult<String> answer = WebTestClient.bindToServer()
                .responseTimeout(Duration.ofSeconds(60))
                .build()
                .method(method)
                .uri(URI.create("http://127.0.0.1:" + port + "/api/v1/sales/drop" + route))
                .headers(headers -> headers.setBearerAuth(token))
                .exchange()
                .expectBody(String.class)
                .returnResult();
        return answer.getStatus().value() + " " + answer.getResponseBody();
    }
}
