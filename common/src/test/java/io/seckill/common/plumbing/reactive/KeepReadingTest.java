package io.seckill.common.plumbing.reactive;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** Reactor Netty has once stopped reading from such a connection (reactor-netty#4361), and its next request waited for ever. */
class KeepReadingTest {
    @Test
    void aConnectionGoesOnAfterARequestThatHadToWaitItsTurn() throws IOException {
        DisposableServer server = HttpServer.create()
                .host("127.0.0.1")
                .handle((request, response) -> (request.uri().equals("/slow")
                                ? Mono.delay(Duration.ofMillis(200))
                                : Mono.empty())
                        .then(response.sendString(Mono.just(request.uri() + "\n"))
                                .then()))
                .bindNow();
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.setSoTimeout(60_000);
            BufferedReader answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));

            for (List<String> together : List.of(List.of("/slow", "/queued"), List.of("/next"), List.of("/last"))) {
                String requests = together.stream()
                        .map(path -> "GET " + path + " HTTP/1.1\r\nHost: x\r\n\r\n")
                        .collect(Collectors.joining());
                socket.getOutputStream().write(requests.getBytes(US_ASCII));
                for (String path : together) {
                    assertThat(answers.lines()
                                    .filter(line -> line.startsWith("/"))
                                    .findFirst())
                            .contains(path);
                }
            }
        } finally {
            server.disposeNow();
        }
    }
}
