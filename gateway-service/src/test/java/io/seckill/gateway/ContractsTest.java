package io.seckill.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.TestSettings;
import io.seckill.gateway.auth.TestTokens;
import io.seckill.gateway.shield.Shield;
import io.seckill.gateway.upstream.ServiceClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.web.util.UriComponentsBuilder;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The gateway on real Redis, with the other services' contracts behind it: a request that breaks one gets no answer. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
class ContractsTest {
    private static final String KEY = "the-operators-key-of-this-test";
    private static final String ORDER = "spring-drop_cfeb1a2a586036e10691f5d2";

    private static final String SHOP = "https://shop.example.com";

    private WebTestClient http;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        new TestSettings(registry)
                .withRedis()
                .withStubOf("seckill")
                .withStubOf("stock")
                .withStubOf("order")
                .with("seckill.jwt.secret", TestTokens.SECRET)
                .with("seckill.pages.cors-origins", SHOP)
                .with("seckill.api-keys", "ops:operator:" + KEY);
    }

    @BeforeEach
    void connect(@LocalServerPort int port) {
        http = WebTestClient.bindToServer()
                .baseUrl("http://127.0.0.1:" + port)
                .responseTimeout(Duration.ofSeconds(60))
                .defaultHeader(InternalHeaders.BUYER, "mallory")
                .defaultHeader(InternalHeaders.OPERATOR, "mallory")
                .defaultHeader(InternalHeaders.SECRET, "guessed")
                .build();
    }

    @ParameterizedTest
    @CsvSource({
        "alice, /api/v1/sales/spring-drop/challenge, $.type, ALTCHA",
        "alice, /api/v1/sales/unknown/challenge, $.code, NOT_FOUND",
        "alice, /api/v1/sales, $.items[0].id, spring-drop",
        "alice, /api/v1/sales/spring-drop, $.state, OPEN",
        "alice, /api/v1/sales/unknown, $.code, NOT_FOUND",
        "ops, /admin/v1/products?limit=1, $.next, c2hvZS00Mg",
        "ops, /admin/v1/products/shoe-42, $.sku, shoe-42",
        "ops, /admin/v1/sales, $.items[0].id, spring-drop",
        "ops, /admin/v1/sales/spring-drop, $.state, OPEN",
        "ops, /admin/v1/orders?saleId=spring-drop, $.items[0].id, " + ORDER,
        "ops, /admin/v1/orders/" + ORDER + ", $.buyerId, alice"
    })
    void readsReachTheirServiceUnderTheVerifiedIdentity(String caller, String path, String field, String value) {
        http.get()
                .uri(path)
                .headers(headers -> headers.setBearerAuth(token(caller)))
                .exchange()
                .expectBody()
                .jsonPath(field)
                .isEqualTo(value);
    }

    static Stream<Arguments> forwardedContracts() throws IOException {
        List<Arguments> contracts = new ArrayList<>();
        for (String file : List.of(
                "stock-service/operators.yml",
                "stock-service/running.yml",
                "stock-service/lists.yml",
                "order-service/orders.yml",
                "order-service/shop.yml")) {
            for (Object contract : new Yaml()
                    .loadAll(Files.readString(Path.of(System.getProperty("seckill.root"), "common/contracts", file)))) {
                JsonNode json = new JsonMapper().valueToTree(contract);
                contracts.add(Arguments.of(
                        json.get("name").asString(),
                        json.get("request"),
                        json.at("/response/status").asInt()));
            }
        }
        return contracts.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forwardedContracts")
    void eachRequestReachesItsServiceAsTheContractSays(String name, JsonNode request, int status) {
        UriComponentsBuilder address =
                UriComponentsBuilder.fromPath(request.get("url").asString());
        request.path("queryParameters").properties().forEach(parameter -> {
            if (parameter.getKey().matches("buyerId|reference")) {
                address.pathSegment(parameter.getValue().asString());
            } else {
                address.queryParam(parameter.getKey(), parameter.getValue().asString());
            }
        });

        byte[] answer = http.method(HttpMethod.valueOf(request.get("method").asString()))
                .uri(address.toUriString())
                .headers(headers -> headers.setBearerAuth(
                        token(request.at("/headers/Seckill-Buyer").asString("ops"))))
                .header("Idempotency-Key", "k")
                .header("Content-Type", request.at("/headers/Content-Type").asString("application/json"))
                .bodyValue(
                        request.path("body").isObject()
                                ? request.get("body").toString()
                                : request.path("body").asString())
                .exchange()
                .expectStatus()
                .isEqualTo(status)
                .expectBody()
                .returnResult()
                .getResponseBody();
        assertThat(answer == null ? "" : new String(answer, UTF_8)).doesNotContain("Request was not matched");
    }

    /** The batches' contracts have a risky buyer, and a bare word for an answer. The unknown order is handed back first. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | /api/v1/sales/spring-drop/queue | {} | 409 | CONFLICT
            GET | /api/v1/sales/spring-drop/queue | '' | 404 | NOT_FOUND
            GET | /api/v1/sales/spring-drop/purchases?limit=1000 | '' | 200 | ID
            POST | /api/v1/sales/spring-drop/codes | {"code": "WRONG"} | 403 | CODE_INVALID
            GET | /api/v1/orders?saleId=spring-drop | '' | 200 | ID
            GET | /api/v1/orders?sale%49d=spring-drop | '' | 200 | ID
            PUT | /api/v1/orders/ID/address | {"name": "Alice", "country": "CN", "line1": "Quiet Lane"} | 200 | Quiet Lane
            GET | /api/v1/orders/ID | '' | 200 | AWAITING_PAYMENT
            GET | /api/v1/orders/spring-drop_000000000000000000000000 | '' | 404 | NOT_FOUND
            POST | /api/v1/orders/ID/cancel | {} | 200 | CANCELLED
            POST | /api/v1/orders/ID/test-payment | {} | 200 | PAID
            POST | /api/v1/orders/ID/checkout | {} | 400 | INVALID_REQUEST
            POST | /admin/v1/orders/ID/checkouts | {} | 400 | INVALID_REQUEST
            POST | /admin/v1/orders/ID/payments | {"reference": "pay-2", "amount": 129900, "currency": "CNY"} | 200 | APPLIED
            """)
    void theFrequentRequestsGoInBatches(
            String method, String path, String json, int status, String answer, @LocalServerPort int port) {
        http.method(HttpMethod.valueOf(method))
                .uri(URI.create("http://127.0.0.1:" + port + path.replace("ID", ORDER)))
                .headers(
                        headers -> headers.setBearerAuth(path.startsWith("/admin") ? KEY : TestTokens.ofRisky("alice")))
                .contentType(MediaType.APPLICATION_JSON)
                .bodyValue(json)
                .exchange()
                .expectStatus()
                .isEqualTo(status)
                .expectHeader()
                .contentType(status == 200 ? MediaType.APPLICATION_JSON : MediaType.APPLICATION_PROBLEM_JSON)
                .expectHeader()
                .valueEquals("Cache-Control", "no-store")
                .expectBody(String.class)
                .isEqualTo(answer.equals("ID") ? ORDER : answer);
    }

    @Test
    void aLeaveIsAnsweredWithoutABody() {
        http.delete()
                .uri("/api/v1/sales/spring-drop/queue")
                .headers(headers -> headers.setBearerAuth(TestTokens.ofRisky("alice")))
                .exchange()
                .expectStatus()
                .isNoContent()
                .expectBody()
                .isEmpty();
    }

    /** A request in one piece is answered in Netty's pipeline. */
    @ParameterizedTest
    @CsvSource({"loser, '', 409", "alice, '', 202", "alice, forged, 401"})
    void behindTheShieldATokenIsCheckedOnceAndTheShopsPageCanReadTheAnswer(
            String buyer,
            String forgery,
            int status,
            @Autowired Shield shield,
            @Autowired MeterRegistry meters,
            @LocalServerPort int port) {
        String token = TestTokens.of(buyer);
        String request = """
                POST /api/v1/sales/spring-drop/purchases HTTP/1.1\r
                Host: x\r
                Origin: %s\r
                Authorization: Bearer %s\r
                Idempotency-Key: first\r
                Content-Type: application/json\r
                Content-Length: 18\r
                \r
                {"sku": "shoe-43"}""".formatted(SHOP, token + forgery);

        await().atMost(Duration.ofSeconds(60)).untilAsserted(() -> {
            assertThat(shield.refusalOfPurchase("spring-drop", "anyone", "{\"sku\": \"shoe-43\"}".getBytes(UTF_8)))
                    .isNotNull();
            double before = meters.counter("seckill.signature.checks").count();
            try (RawClient client = new RawClient(port)) {
                assertThat(client.send(request).readThrough("\r\n\r\n"))
                        .startsWith("HTTP/1.1 " + status)
                        .containsOnlyOnce("Access-Control-Allow-Origin: " + SHOP)
                        .contains("Vary: Origin");
            }
            assertThat(meters.counter("seckill.signature.checks").count()).isEqualTo(before + 1);
        });
    }

    /** No contract answers SOLD_OUT, so only the shield can have said it. */
    @Test
    void theLeaseStopsLosersAndLetsWinnersAndOtherItemsThrough() {
        String purchases = "/api/v1/sales/spring-drop/purchases";
        AtomicInteger losers = new AtomicInteger();

        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> post("loser-" + losers.incrementAndGet(), purchases, "k", "{'sku': 'shoe-43'}")
                        .expectStatus()
                        .isEqualTo(409)
                        .expectBody()
                        .jsonPath("$.code")
                        .isEqualTo("SOLD_OUT"));
        post("alice", purchases, "first", "{'sku': 'shoe-43'}")
                .expectStatus()
                .isAccepted()
                .expectBody()
                .jsonPath("$.orderId")
                .isEqualTo(ORDER);
        post("bob", purchases, "k-1", "{'sku': 'shoe-42'}")
                .expectStatus()
                .isAccepted()
                .expectHeader()
                .exists("Location");
    }

    @Test
    void leasesAreRenewedAndAnUnknownSaleHasNone(@Autowired ServiceClient seckill) {
        assertThat(seckill.lease("spring-drop", "2-1").block().restart()).isFalse();
        assertThat(seckill.lease("unknown", "").block()).isNull();
        assertThat(seckill.lineLease("spring-drop", "").block().refusals()).isEmpty();
        assertThat(seckill.nextStart().block().startsAt()).isNull();
        assertThat(seckill.paymentProviders().block()).isEmpty();
        assertThat(seckill.unpaid("/api/v1/sales/spring-drop/unpaid").block().body())
                .contains("shoe-43");
    }

    private WebTestClient.ResponseSpec post(String caller, String path, String key, String json) {
        return http.post()
                .uri(path)
                .headers(headers -> headers.setBearerAuth(token(caller)))
                .header("Idempotency-Key", key)
                .contentType(MediaType.APPLICATION_JSON)
                .bodyValue(json.replace('\'', '"'))
                .exchange();
    }

    private static String token(String caller) {
        return caller.equals("ops") ? KEY : TestTokens.of(caller);
    }
}
