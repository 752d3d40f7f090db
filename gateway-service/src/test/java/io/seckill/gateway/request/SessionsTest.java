package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.Json;
import io.seckill.gateway.GatewaySettings;
import io.seckill.gateway.auth.BuyerTokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import tools.jackson.databind.JsonNode;

/** A gateway on real Redis, before a shop whose login answers with what the token spells out: a status, a space and a body. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "seckill.session.header=Authori-zation",
            "seckill.session.buyer=/data/id",
            "seckill.session.claims=phone_number=/data/mobile, openid=/data/wechat/0",
            "seckill.session.rate=100",
            "seckill.jwt.issuer=https://login.example.com",
            "seckill.jwt.buyer-claim=uid",
            "seckill.warm-up.enabled=false"
        })
class SessionsTest {
    private static final Queue<String> ASKED = new ConcurrentLinkedQueue<>();
    private static final AtomicInteger ADDRESSES = new AtomicInteger();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final DisposableServer SHOP = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> {
                String token = request.requestHeaders().get("Authori-zation", "404 of a service");
                if (!request.uri().startsWith("/internal")) {
                    ASKED.add(request.uri());
                }
                String[] answer = token.split(" ", 2);
                return response.status(Integer.parseInt(answer[0]))
                        .header("Location", "/elsewhere")
                        .sendString(Mono.just(answer[1].replace('\'', '"')));
            })
            .bindNow();

    private final String address = "203.0.113." + ADDRESSES.incrementAndGet();

    @LocalServerPort
    private int port;

    @Autowired
    private BuyerTokens tokens;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SHOP, registry);
        registry.add("seckill.session.url", () -> "http://127.0.0.1:" + SHOP.port() + "/me?a=b%20c");
    }

    @Test
    void aMembersTokenBecomesAJwtOfFifteenMinutesWithTheNamedClaimsAlone() {
        HttpResponse<String> answer =
                patiently("200 {'data': {'id': 1846210000000000001, 'mobile': '138', 'wechat': [null], 'pin': 7}}");

        JsonNode session = Json.read(answer.body(), JsonNode.class);
        String token = session.get("token").asString();
        Instant expiry = Instant.parse(session.get("expiresAt").asString());
        assertThat(answer.headers().firstValue("Cache-Control")).contains("no-store");
        assertThat(Duration.between(Instant.now(), expiry)).isBetween(Duration.ofMinutes(14), Duration.ofMinutes(15));
        assertThat(Json.readStrings(new String(Base64.getUrlDecoder().decode(BuyerTokens.payloadOf(token)), UTF_8)))
                .containsOnlyKeys("sub", "exp", "phone_number")
                .containsEntry("phone_number", "138")
                .containsEntry("exp", Long.toString(expiry.getEpochSecond()));
        assertThat(tokens.buyerOf(token).block())
                .extracting("id", "onlySale")
                .containsExactly("1846210000000000001", null);
        assertThat(ASKED).contains("/me?a=b%20c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            200 {'data': {'id': 'ann'}}      | 200
            200 {'code': 401, 'data': null}  | 401
            200 {'data': {'id': ''}}         | 401
            200 {'data': {'id': 1.5}}        | 401
            200 {'data': {'id': {'a': 1}}}   | 401
            200 <h1>Sign in</h1>             | 401
            401 {'data': {'id': 'ann'}}      | 401
            403 no                           | 401
            302 {'data': {'id': 'ann'}}      | 401
            404 no such route                | 503
            429 too many                     | 503
            500 {'data': {'id': 'ann'}}      | 503
            """)
    void onlyASuccessWithAnIdSignsInAndNoRedirectIsFollowed(String shopsAnswer, int status) {
        assertThat(patiently(shopsAnswer).statusCode()).isEqualTo(status);
        assertThat(ASKED).doesNotContain("/elsewhere");
    }

    @Test
    void aTokenThatCannotBeOneIsNotSentToTheShop() {
        ASKED.clear();

        assertThat(List.of("", "200 " + "x".repeat(8_192)))
                .map(token -> send(token, address).statusCode())
                .containsOnly(401);
        assertThat(ASKED).isEmpty();
    }

    @Test
    void claimsThatWouldNotFitInAHeaderAreNotSigned() {
        assertThat(patiently("200 {'data': {'id': 1, 'mobile': '" + "1".repeat(5_000) + "'}}")
                        .statusCode())
                .isEqualTo(503);
    }

    @Test
    void aCrowdAllGetsInAndTheShopIsAskedNoMoreOftenThanItsCap() {
        ASKED.clear();
        long began = System.nanoTime();

        for (int buyer = 0; buyer < 300; buyer++) {
            assertThat(patiently("200 {'data': {'id': " + buyer + "}}").statusCode())
                    .isEqualTo(200);
        }

        assertThat(ASKED).hasSize(300);
        assertThat(Duration.ofNanos(System.nanoTime() - began)).isGreaterThan(Duration.ofSeconds(3));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"401 no", "500 no", "200 {'data': {'id': 'again'}}"})
    void anAddressThatAsksInVainIsStoppedAndOthersAreNot(String token) {
        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(2))
                .until(() -> send(token, address).statusCode() == 429);

        await().until(() ->
                send("200 {'data': {'id': 'neighbour'}}", "198.51.100.1").statusCode() == 200);
    }

    private HttpResponse<String> patiently(String token) {
        return await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .pollInSameThread()
                .until(() -> send(token, address), answer -> !answer.body().contains("all the calls"));
    }

    private HttpResponse<String> send(String token, String from) {
        try {
            return HTTP.send(
                    HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1/sessions"))
                            .headers("Authorization", "Bearer " + token, "X-Forwarded-For", from)
                            .POST(HttpRequest.BodyPublishers.noBody())
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
