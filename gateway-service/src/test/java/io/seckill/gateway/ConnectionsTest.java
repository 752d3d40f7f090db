package io.seckill.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.gateway.auth.TestTokens;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** What clients that are slow, broken or many get from a gateway with short time limits. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "seckill.limits.connections=20",
            "seckill.limits.request-seconds=2",
            "seckill.limits.idle-seconds=4",
            "seckill.limits.buyer-rate=0",
            "seckill.pages.cors-origins=https://shop.example.com",
            "spring.cloud.gateway.server.webflux.httpclient.response-timeout=60s"
        })
@ExtendWith(OutputCaptureExtension.class)
class ConnectionsTest {
    private static final String TIME = "GET /api/v1/time HTTP/1.1\r\nHost: x\r\n\r\n";
    private static final String OPERATOR = "Host: x\r\nAuthorization: Bearer " + GatewaySettings.OPERATOR_KEY + "\r\n";
    private static final String PURCHASE = """
            POST /api/v1/sales/drop/purchases HTTP/1.1\r
            Host: x\r
            Origin: https://shop.example.com\r
            Idempotency-Key: k\r
            Content-Type: application/json\r
            """;
    private static final String BUYER = "Authorization: Bearer " + TestTokens.of("alice") + "\r\n";
    private static final String UPLOAD =
            "PUT /admin/v1/lists/members HTTP/1.1\r\n" + OPERATOR + "Content-Type: text/csv\r\n";

    /** What the service has seen of an upload of the list "watched". */
    private static final List<String> UPLOADS = new CopyOnWriteArrayList<>();

    private static final DisposableServer SERVICE = HttpServer.create()
            .host("127.0.0.1")
            .route(routes -> routes.get(
                            "/admin/v1/orders/slow",
                            (request, response) ->
                                    response.sendString(Mono.just("late").delayElement(Duration.ofSeconds(5))))
                    .get(
                            "/admin/v1/orders/endless",
                            (request, response) ->
                                    response.sendString(Flux.range(0, 8_192).map(n -> "x".repeat(8_192))))
                    .post(
                            "/internal/v1/purchases",
                            (request, response) -> response.sendString(
                                    Mono.just("[{\"status\": 202, \"receipt\": {\"orderId\": \"drop_1\"}}]")))
                    .post(
                            "/internal/v1/order-lists",
                            (request, response) ->
                                    response.sendString(Mono.just("[{\"status\": 200, \"body\": \"{}\"}]")))
                    .put(
                            "/admin/v1/lists/watched",
                            (request, response) -> request.receive()
                                    .asString()
                                    .doOnNext(part -> UPLOADS.add(part.strip()))
                                    .doFinally(end -> UPLOADS.add(end == SignalType.ON_COMPLETE ? "whole" : "broken"))
                                    .then())
                    .route(
                            request -> true,
                            (request, response) -> response.sendString(request.receive()
                                    .reduce(0, (sum, part) -> sum + part.readableBytes())
                                    .map(sum -> "took " + sum + " bytes"))))
            .bindNow();

    private final List<RawClient> clients = new ArrayList<>();

    @LocalServerPort
    private int port;

    @Autowired
    private MeterRegistry meters;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SERVICE, registry);
    }

    @AfterEach
    void hangUp() throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        awaitOpen(0);
    }

    @Test
    void aSilentAnIdleAndAHalfSentConnectionAllEnd() throws IOException {
        RawClient silent = connect();
        RawClient idle = connect().send(TIME);
        RawClient halfHeaders = connect().send("GET /api/v1/time HTTP/1.1\r\nHo");
        RawClient halfBody = connect().send(PURCHASE + BUYER + "Content-Length: 50\r\n\r\n{");
        RawClient halfUpload = connect().send(UPLOAD + "Content-Length: 50\r\n\r\nbuyerId");
        RawClient halfRefusedBody = connect().send(PURCHASE + "Content-Length: 50\r\n\r\n{");

        assertThat(silent.readToEnd()).isEmpty();
        assertThat(idle.readToEnd()).startsWith("HTTP/1.1 200").containsOnlyOnce("HTTP/1.1");
        assertThat(halfRefusedBody.readToEnd()).startsWith("HTTP/1.1 401").containsOnlyOnce("HTTP/1.1");
        for (RawClient client : List.of(halfHeaders, halfBody, halfUpload)) {
            assertThat(client.readToEnd()).startsWith("HTTP/1.1 408").contains("\"REQUEST_TIMEOUT\"");
        }
    }

    @Test
    void aTrickleOfBytesDoesNotKeepARequestAlive() throws IOException {
        List<RawClient> trickling = List.of(
                connect().send("GET /api/v1/time HTTP/1.1\r\nName: "),
                connect().send(UPLOAD + "Content-Length: 5000\r\n\r\n"));

        await().atMost(Duration.ofSeconds(60)).ignoreExceptions().until(() -> {
            boolean allAnswered = true;
            for (RawClient client : trickling) {
                if (!client.hasAnswer()) {
                    allAnswered = false;
                    client.send("x");
                }
            }
            return allAnswered;
        });
        awaitOpen(0);
    }

    @Test
    void aLongUploadAndASlowServiceOutlastTheLimits() throws Exception {
        RawClient waiting = connect().send("GET /admin/v1/orders/slow HTTP/1.1\r\n" + OPERATOR + "\r\n");
        RawClient uploading = connect().send(UPLOAD + "Content-Length: 2000000\r\n\r\n");
        for (int part = 0; part < 20; part++) {
            uploading.send("x".repeat(100_000));
            Thread.sleep(250);
        }

        assertThat(uploading.readThrough(" bytes")).endsWith("took 2000000 bytes");
        assertThat(waiting.readThrough("\nlate")).startsWith("HTTP/1.1 200").endsWith("late");
    }

    @Test
    void aClientThatReadsNothingIsDropped() throws IOException {
        RawClient deaf = connect().send("GET /admin/v1/orders/endless HTTP/1.1\r\n" + OPERATOR + "\r\n");

        assertThat(deaf.readThrough("\r\n")).startsWith("HTTP/1.1 200");
        awaitOpen(0);
    }

    /** Each of the others waits for a slow answer or stays in mid-upload, so no time limit makes room meanwhile. */
    @Test
    void nearTheBoundNoConnectionIsKeptAndPastItNoneIsTaken() throws IOException {
        assertThat(connect().send(TIME).readThrough("}")).doesNotContainIgnoringCase("connection: close");
        hangUp();
        String longUpload = UPLOAD + "Content-Length: 2000000\r\n\r\n" + "x".repeat(500_000);
        List<RawClient> uploading = new ArrayList<>();
        for (int open = 0; open < 20; open++) {
            if (open == 19) {
                awaitOpen(19);
                assertThat(connect().send(TIME).readThrough("}"))
                        .startsWith("HTTP/1.1 200")
                        .containsIgnoringCase("connection: close");
                awaitOpen(19);
            }
            for (RawClient other : uploading) {
                other.send("x");
            }
            uploading.add(connect().send(longUpload));
        }
        awaitOpen(20);

        assertThat(connect().readToEnd()).isEmpty();
        assertThat(meters.counter("seckill.connections.dropped", "cause", "too_many")
                        .count())
                .isOne();
    }

    static Stream<Arguments> unreadableRequests() {
        return Stream.of(
                Arguments.of("414", "URI_TOO_LONG", "GET /api/" + "x".repeat(5_000) + " HTTP/1.1\r\n\r\n"),
                Arguments.of(
                        "431", "HEADERS_TOO_LARGE", "GET / HTTP/1.1\r\nCookie: " + "x".repeat(33_000) + "\r\n\r\n"),
                Arguments.of("400", "INVALID_REQUEST", "nonsense\r\n\r\n"),
                Arguments.of("400", "INVALID_REQUEST", "GET /api/%zz HTTP/1.1\r\nHost: x\r\n\r\n"),
                Arguments.of("400", "INVALID_REQUEST", "GET / HTTP/1.1\r\nHost: x:y\r\n\r\n"),
                Arguments.of("400", "INVALID_REQUEST", PURCHASE + "Content-Length: -1\r\n\r\n"),
                Arguments.of("400", "INVALID_REQUEST", PURCHASE + BUYER + "Transfer-Encoding: chunked\r\n\r\nzz\r\n"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("unreadableRequests")
    void anUnreadableRequestGetsAProblemAndNoLogLine(String status, String code, String request, CapturedOutput log)
            throws IOException {
        int logged = log.length();

        assertThat(connect().send(request).readThrough("}"))
                .startsWith("HTTP/1.1 " + status)
                .contains("application/problem+json", "\"" + code + "\"", "Access-Control-Allow-Origin");
        hangUp();
        assertThat(warningsSince(log, logged)).isEmpty();
    }

    @Test
    void clientsThatHangUpInMidBodyLogNothing(CapturedOutput log) throws IOException {
        int logged = log.length();
        for (int n = 0; n < 12; n++) {
            RawClient client = connect()
                    .send((n % 3 == 0 ? UPLOAD : PURCHASE + BUYER)
                            + "Expect: 100-continue\r\nContent-Length: 50\r\n\r\n");
            assertThat(client.readThrough("\r\n\r\n")).startsWith("HTTP/1.1 100");
            client.send("{");
            if (n % 2 == 0) {
                client.reset();
            }
            hangUp();
        }

        assertThat(warningsSince(log, logged)).isEmpty();
    }

    @Test
    void clientsThatDoNotWaitForTheirAnswersLogNothing(CapturedOutput log) throws IOException {
        int logged = log.length();
        for (int n = 0; n < 12; n++) {
            connect().send(PURCHASE + BUYER + "\r\n").reset();
            RawClient reading = connect().send("GET /admin/v1/orders/endless HTTP/1.1\r\n" + OPERATOR + "\r\n");
            reading.readThrough("xxx");
            reading.reset();
            hangUp();
        }

        assertThat(log.toString().substring(logged)).doesNotContain("ERROR", "reactor.netty");
    }

    @Test
    void anUploadWithABrokenChunkNeverReachesTheServiceAsAWholeOne() throws IOException {
        RawClient client = connect()
                .send(UPLOAD.replace("members", "watched") + "Transfer-Encoding: chunked\r\n\r\n4\r\nbob\n\r\n");
        await().atMost(Duration.ofSeconds(60)).until(() -> UPLOADS.contains("bob"));

        assertThat(client.send("zz\r\n").readToEnd()).startsWith("HTTP/1.1 400");
        await().atMost(Duration.ofSeconds(60)).until(() -> UPLOADS.size() > 1);
        assertThat(UPLOADS).doesNotContain("whole");
    }

    @Test
    void everyAnswerToTheShopsPageHasItsCorsHeaders() throws IOException {
        String fromShop = " HTTP/1.1\r\nHost: x\r\nOrigin: https://shop.example.com\r\n";
        List<String> answers = new ArrayList<>();
        for (String request : List.of(
                PURCHASE + BUYER,
                PURCHASE,
                "GET /api/v1/nothing" + fromShop,
                "PUT /api/v1/time" + fromShop,
                PURCHASE + BUYER + "Content-Length: 999999\r\n",
                "GET /api/v1/orders" + fromShop + BUYER)) {
            answers.add(connect().send(request + "\r\n").readThrough("\r\n\r\n"));
        }

        assertThat(answers)
                .map(answer -> answer.substring(9, 12))
                .containsExactly("202", "401", "404", "405", "413", "200");
        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer)
                        .containsOnlyOnce("Access-Control-Allow-Origin: https://shop.example.com")
                        .containsIgnoringCase("Vary: Origin"));
    }

    @Test
    void locationHasTheProxysPrefixIfThatIsAPlainPath() throws IOException {
        List<String> locations = new ArrayList<>();
        for (String prefix :
                List.of("/drops", "/shop/drops/", "/", "//other.example", "https://other.example", "/\\x")) {
            String head = connect()
                    .send(PURCHASE + BUYER + "X-Forwarded-Prefix: " + prefix + "\r\n\r\n")
                    .readThrough("\r\n\r\n");
            locations.add(head.replaceFirst("(?si).*location: (\\S*)/api/v1/orders/drop_1.*", "$1"));
        }

        assertThat(locations).containsExactly("/drops", "/shop/drops", "", "", "", "");
    }

    private RawClient connect() throws IOException {
        RawClient client = new RawClient(port);
        clients.add(client);
        return client;
    }

    private void awaitOpen(int count) {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> meters.get("seckill.connections.open").gauge().value() == count);
    }

    /** Without those of the gateway's periodic calls, which the stubs do not answer and which come at any time. */
    private static List<String> warningsSince(CapturedOutput log, int logged) {
        return log.toString()
                .substring(logged)
                .lines()
                .filter(line -> line.contains("WARN") || line.contains("ERROR"))
                .filter(line -> !line.contains("call.Copies") && !line.contains("background.RetriedTask"))
                .toList();
    }
}
