package io.seckill.gateway.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** A server with 3 MB for all its connections, and time limits that never strike. */
class MemoryBudgetTest {
    private static final int BUDGET = 3_000_000;
    private static final String LARGE = "GET /large HTTP/1.1\r\n\r\n";

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final List<Socket> clients = new ArrayList<>();
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final Sinks.Empty<Void> slowAnswers = Sinks.empty();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger mostAtOnce = new AtomicInteger();
    private final DisposableServer server = new Connections(
                    new ConnectionSettings(1_000, 600, 600), false, meters, BUDGET)
            .apply(HttpServer.create())
            .host("127.0.0.1")
            .runOn(loop)
            .childOption(ChannelOption.SO_SNDBUF, 8_192)
            .httpRequestDecoder(decoder -> decoder.maxHeaderSize(32 * 1024))
            .handle((request, response) -> switch (request.uri()) {
                case "/large" -> response.sendByteArray(Mono.just(new byte[1_000_000]));
                case "/export" -> response.sendByteArray(Flux.range(0, 10_000).map(n -> new byte[8_192]));
                case "/slow" -> {
                    mostAtOnce.accumulateAndGet(waiting.incrementAndGet(), Math::max);
                    yield slowAnswers.asMono().doOnCancel(waiting::decrementAndGet);
                }
                default -> response.sendString(request.receive().reduce("done", (answer, part) -> answer));
            })
            .bindNow();

    @AfterEach
    void nothingIsHeldOnceAllHaveLeft() throws IOException {
        for (Socket client : clients) {
            client.close();
        }
        // A client that is not read from is missed only when its answer is written.
        var unusedResult = slowAnswers.tryEmitEmpty();
        server.disposeNow();
        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);
        var unused = loop.shutdownGracefully(0, 0, TimeUnit.SECONDS);
    }

    static Stream<Named<String>> hoards() {
        return Stream.of(
                Named.of("a large answer, unread", LARGE),
                Named.of("an export, unread", "GET /export HTTP/1.1\r\n\r\n"),
                Named.of("requests behind a slow one", "GET /slow HTTP/1.1\r\n\r\n".repeat(1_000)),
                Named.of("a body behind an unread answer", LARGE + "PUT / HTTP/1.1\r\nContent-Length: 99999\r\n\r\nx"),
                Named.of("most of a body", "PUT / HTTP/1.1\r\nContent-Length: 250000\r\n\r\n" + "x".repeat(200_000)),
                Named.of("unfinished short headers", "GET / HTTP/1.1\r\n" + "a:\r\n".repeat(4_000)),
                Named.of("those behind an answer", "GET / HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n" + "a:\r\n".repeat(400)),
                Named.of("a long header, answered", "GET / HTTP/1.1\r\na: " + "x".repeat(30_000) + "\r\n\r\n"));
    }

    @ParameterizedTest
    @MethodSource("hoards")
    void thoseWhoHoldTheMostAreClosedAndASmallRequestGoesOn(String hoard) throws IOException {
        Socket buyer = send("PUT / HTTP/1.1\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{");

        for (int n = 0; n < 100; n++) {
            try {
                send(hoard);
            } catch (SocketException closedMeanwhile) {
                assertThat(closed()).isPositive();
            }
        }

        await().atMost(Duration.ofSeconds(60)).until(() -> closed() > 0 && held() <= BUDGET);
        buyer.getOutputStream().write('}');
        assertThat(new String(buyer.getInputStream().readAllBytes(), UTF_8)).endsWith("done");
    }

    /** All are ready at once for an event loop that was busy, which then reads from each before any close is through. */
    @Test
    void aBurstDoesNotOutrunTheClosing() throws IOException {
        for (int n = 0; n < 200; n++) {
            send("");
        }
        await().atMost(Duration.ofSeconds(60))
                .until(() -> meters.get("seckill.connections.open").gauge().value() == 200);
        CompletableFuture<Void> allSent = new CompletableFuture<>();
        loop.execute(allSent::join);
        for (Socket client : clients) {
            client.getOutputStream().write(("GET /slow HTTP/1.1\r\n" + "a:\r\n".repeat(450) + "\r\n").getBytes(UTF_8));
        }
        allSent.complete(null);

        await().atMost(Duration.ofSeconds(60)).until(() -> closed() > 150 && held() <= BUDGET);
        assertThat(mostAtOnce.get() * 450 * 160)
                .as("bytes of the headers decoded at once")
                .isLessThan(2 * BUDGET);
    }

    @Test
    void anUploadAndAnExportFarAboveTheBudgetPass() throws IOException {
        Socket upload = send("PUT / HTTP/1.1\r\nConnection: close\r\nContent-Length: 16000000\r\n\r\n"
                + "a buyer\n".repeat(2_000_000));
        assertThat(new String(upload.getInputStream().readAllBytes(), UTF_8)).endsWith("done");
        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);

        assertThat(send("GET /export HTTP/1.1\r\n\r\n").getInputStream().readNBytes(2 * BUDGET))
                .hasSize(2 * BUDGET);
        assertThat(closed()).isZero();
    }

    @Test
    void anOrdinaryConnectionHoldsNothingBetweenItsRequests() throws IOException {
        Socket client = send("");

        for (int n = 0; n < 200; n++) {
            client.getOutputStream().write((browsersHeaders(n % 5 == 0 ? 3 : 1) + "{}").getBytes(UTF_8));
            assertThat(client.getInputStream().readNBytes("HTTP/1.1 200 OK\r\ncontent-length: 4\r\n\r\ndone".length()))
                    .asString(UTF_8)
                    .endsWith("done");
        }

        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);
    }

    @Test
    void theDefaultHeapHasRoomForAllThePurchasesThatMayBeUnderWay() throws IOException {
        Socket client = send("");
        for (int n = 0; n < 3; n++) {
            client.getOutputStream().write((browsersHeaders(3) + "{}").getBytes(UTF_8));
            client.getInputStream().readNBytes("HTTP/1.1 200 OK\r\ncontent-length: 4\r\n\r\ndone".length());
        }
        await().atMost(Duration.ofSeconds(60)).until(() -> held() == 0);

        client.getOutputStream().write(browsersHeaders(3).getBytes(UTF_8));

        double each = await().atMost(Duration.ofSeconds(60)).until(this::held, bytes -> bytes > 0);
        assertThat(5_000 * each).isLessThan(0.75 * 128 * 1024 * 1024);
    }

    /** Of about so many KiB, with a token or a cookie in each. */
    private static String browsersHeaders(int size) {
        return "PUT / HTTP/1.1\r\n" + "Sec-Fetch-Site: same-origin\r\n".repeat(14)
                + ("Cookie: " + "x".repeat(900) + "\r\n").repeat(size) + "Content-Length: 2\r\n\r\n";
    }

    private Socket send(String text) throws IOException {
        Socket client = new Socket(InetAddress.getLoopbackAddress(), server.port());
        clients.add(client);
        client.setSoTimeout(60_000);
        client.getOutputStream().write(text.getBytes(UTF_8));
        return client;
    }

    private double held() {
        return meters.get("seckill.connections.held.bytes").gauge().value();
    }

    private double closed() {
        return meters.counter("seckill.connections.dropped", "cause", "too_large")
                .count();
    }
}
