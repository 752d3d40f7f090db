package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.Lease;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import io.seckill.gateway.GatewaySettings;
import io.seckill.gateway.auth.TestTokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** Clients that send without reading, or send nonsense, to a gateway whose sale is sold out. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {"seckill.limits.idle-seconds=3", "seckill.limits.buyer-rate=0", "seckill.limits.address-rate=0"})
@ExtendWith(OutputCaptureExtension.class)
class UnrulyClientsTest {
    /** Its odd query leaves it to WebFlux. */
    private static final String TIME = "GET /api/v1/time?odd HTTP/1.1\r\nHost: x\r\n\r\n";

    private static final String LAST = "GET /api/v1/time HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
    private static final String HEAD = """
            POST /api/v1/sales/drop/purchases HTTP/1.1\r
            Host: x\r
            Authorization: Bearer %s\r
            X-Forwarded-For: 198.51.100.1, [fd00::1]:443\r
            Content-Type: application/json\r
            """.formatted(TestTokens.of("alice"));
    private static final String PURCHASE = HEAD + "Content-Length: 11\r\n\r\n{\"sku\":\"a\"}";
    private static final String CHUNKED =
            HEAD + "Transfer-Encoding: chunked\r\n\r\n5\r\n{\"sku\r\n6\r\n\":\"a\"}\r\n0\r\n\r\n";

    private static final Lease SOLD_OUT = new Lease(
            List.of("a"), Map.of("a", Lease.Refusal.SOLD_OUT), 600_000, List.of(), true, true, "0", false, null);
    private static final DisposableServer SERVICE = HttpServer.create()
            .host("127.0.0.1")
            .route(routes -> routes.get(
                            "/internal/v1/sales/drop/lease",
                            (request, response) -> response.sendString(Mono.just(Json.text(SOLD_OUT))))
                    .route(
                            request -> true,
                            (request, response) -> response.status(503).send()))
            .bindNow();

    @LocalServerPort
    private int port;

    @Autowired
    private MeterRegistry meters;

    @Autowired
    private DirectRequests direct;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        GatewaySettings.inFrontOf(SERVICE, registry);
    }

    @BeforeEach
    void raiseTheShield() {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> answersTo(PURCHASE + LAST).contains("SOLD_OUT"));
    }

    static Stream<String> floods() {
        return Stream.of(TIME, PURCHASE, "GET /docs HTTP/1.1\r\nHost: x\r\n\r\n");
    }

    /** The sockets' own buffers take some megabytes of requests, and the answers to some more. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("floods")
    void aClientThatSendsAndNeverReadsIsNotReadFromAndThenDropped(String request) throws IOException {
        byte[] megabyte = request.repeat(1_000_000 / request.length()).getBytes(UTF_8);
        double tooSlow = dropped("too_slow");

        try (Socket client = connect()) {
            assertThatThrownBy(() -> {
                        for (int sent = 0; sent < 64; sent++) {
                            client.getOutputStream().write(megabyte);
                            assertThat(held()).isLessThan(4_000_000);
                        }
                    })
                    .isInstanceOf(SocketException.class);
        }

        assertThat(dropped("too_slow")).isEqualTo(tooSlow + 1);
        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);
    }

    @Test
    void aClientThatSendsAheadAndReadsGetsEveryAnswerInOrder() {
        String answers = answersTo((PURCHASE + PURCHASE + TIME + CHUNKED).repeat(1_000) + LAST);

        assertThat(Stream.of(StringUtils.delimitedListToStringArray(answers, "HTTP/1.1 "))
                        .skip(1)
                        .map(answer -> answer.substring(0, 3))
                        .reduce("", String::concat))
                .isEqualTo("409409200409".repeat(1_000) + "200");
    }

    @Test
    void theDirectWayAnswersOrPassesOnEachDamagedRequestWithinTheCap() {
        Cap cap = new Cap(32_000_000, Duration.ofSeconds(2));
        Random cuts = new Random(26);
        int answeredEarly = 0;

        for (byte[] input : damagedRequests(3_000)) {
            int cut = cuts.nextBoolean() ? input.length : cuts.nextInt(input.length + 1);
            EmbeddedChannel plain = new EmbeddedChannel(new HttpServerCodec());
            EmbeddedChannel connection =
                    new EmbeddedChannel(new HttpServerCodec(), new DirectHandler(this::answerAtOnce, new LongAdder())) {
                        @Override
                        protected SocketAddress remoteAddress0() {
                            return new InetSocketAddress(InetAddress.getLoopbackAddress(), 1);
                        }
                    };

            receive(plain, input, cut);
            cap.check(() -> receive(connection, input, cut));

            List<String> requests = addressesIn(plain);
            int answered = (int) connection.outboundMessages().stream()
                    .filter(part -> ((ByteBuf) part).toString(ISO_8859_1).startsWith("HTTP/1.1 "))
                    .count();
            assertThat(addressesIn(connection))
                    .as(() -> new String(input, ISO_8859_1))
                    .isEqualTo(requests.subList(answered, requests.size()));
            answeredEarly += answered;
            plain.finishAndReleaseAll();
            connection.finishAndReleaseAll();
        }

        assertThat(answeredEarly).isGreaterThan(100);
    }

    /** An embedded channel must not be answered from another thread. */
    private CompletableFuture<FullHttpResponse> answerAtOnce(HttpRequest head, byte[] body, Channel connection) {
        CompletableFuture<FullHttpResponse> answer = direct.answer(head, body, connection);
        return answer == null || answer.isDone() ? answer : null;
    }

    @Test
    void noDamagedRequestIsAFaultOrLeavesAnythingHeld(CapturedOutput log) {
        int logged = log.length();

        for (byte[] input : damagedRequests(1_000)) {
            // What follows makes up for the bytes that a body has lost, and ends the connection.
            String text = new String(input, ISO_8859_1);
            assertThat(answersTo(text + "\r\n".repeat(100) + LAST + LAST))
                    .as(text)
                    .doesNotContain("HTTP/1.1 500");
        }

        assertThat(log.toString().substring(logged)).doesNotContain("ERROR");
        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);
    }

    private static List<byte[]> damagedRequests(int count) {
        List<byte[]> samples = Stream.of(PURCHASE, PURCHASE + PURCHASE, CHUNKED + PURCHASE, PURCHASE + TIME + PURCHASE)
                .map(request -> request.getBytes(UTF_8))
                .toList();
        List<byte[]> damaged = new ArrayList<>();
        JqwikSession.run(
                "26",
                () -> Damage.to(
                                samples,
                                "\r\n",
                                "a:\r\n",
                                ":",
                                ",",
                                " ",
                                ".",
                                "/",
                                "%",
                                "?",
                                ";",
                                "[",
                                "{",
                                "\"",
                                "10.0.0.1,",
                                "\r\nExpect: 100-continue",
                                "\r\nTransfer-Encoding: chunked",
                                "\r\nUpgrade: h2c")
                        .sampleStream()
                        .limit(count)
                        .forEach(damaged::add));
        return damaged;
    }

    private static void receive(EmbeddedChannel connection, byte[] input, int cut) {
        connection.writeInbound(Unpooled.copiedBuffer(input, 0, cut));
        connection.writeInbound(Unpooled.copiedBuffer(input, cut, input.length - cut));
    }

    private static List<String> addressesIn(EmbeddedChannel connection) {
        return connection.inboundMessages().stream()
                .filter(HttpRequest.class::isInstance)
                .map(head -> ((HttpRequest) head).uri())
                .toList();
    }

    /** All that comes until the gateway ends the connection. */
    private String answersTo(String requests) {
        StringBuilder answers = new StringBuilder();
        try (Socket client = connect()) {
            var unused = CompletableFuture.runAsync(() -> {
                try {
                    client.getOutputStream().write(requests.getBytes(ISO_8859_1));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            byte[] part = new byte[8_192];
            for (int bytes; (bytes = client.getInputStream().read(part)) >= 0; ) {
                answers.append(new String(part, 0, bytes, ISO_8859_1));
            }
        } catch (SocketException reset) {
            return answers.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answers.toString();
    }

    private Socket connect() throws IOException {
        Socket client = new Socket(InetAddress.getLoopbackAddress(), port);
        client.setSoTimeout(60_000);
        return client;
    }

    private double held() {
        return meters.get("seckill.connections.held.bytes").gauge().value();
    }

    private double dropped(String cause) {
        return meters.counter("seckill.connections.dropped", "cause", cause).count();
    }
}
