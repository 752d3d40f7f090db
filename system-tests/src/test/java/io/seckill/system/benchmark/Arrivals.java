package io.seckill.system.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Purchases at a fixed rate, however slow the answers. Each is timed from when it was due, so a stall shows in all that it delays. */
final class Arrivals {
    private static final int CONNECTIONS = 200;
    private static final String LENGTH = "content-length:";

    private record Timed(int status, double millis) {}

    private final List<Timed> answers;

    Arrivals(Api api, String url, int perSecond, int seconds) {
        URI address = URI.create(url);
        String crowd = UUID.randomUUID().toString();
        List<byte[]> requests = IntStream.range(0, perSecond * seconds)
                .mapToObj(n -> Requests.of(
                                "POST", address.getPath(), api.token(crowd + n), n, "Idempotency-Key: k\r\n", "")
                        .getBytes(UTF_8))
                .toList();
        long start = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        answers = Crowd.of(
                        CONNECTIONS,
                        CONNECTIONS,
                        first -> send(address, requests, first, n -> start + TimeUnit.SECONDS.toNanos(n) / perSecond))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** One connection's share. It is a plain socket, because the JDK's client takes a large part of the two cores. */
    private static List<Timed> send(URI address, List<byte[]> requests, int first, IntToLongFunction dueNanos) {
        List<Timed> timed = new ArrayList<>();
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.setSoTimeout((int) Stack.PATIENCE.toMillis());
            BufferedReader in =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1));
            for (int n = first; n < requests.size(); n += CONNECTIONS) {
                long due = dueNanos.applyAsLong(n);
                while (due - System.nanoTime() > 0) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                socket.getOutputStream().write(requests.get(n));
                timed.add(new Timed(statusOfNext(in), (System.nanoTime() - due) / 1e6));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return timed;
    }

    private static int statusOfNext(BufferedReader in) throws IOException {
        int status = Integer.parseInt(in.readLine().split(" ", 3)[1]);
        long length = 0;
        for (String line = in.readLine(); !line.isEmpty(); line = in.readLine()) {
            if (line.regionMatches(true, 0, LENGTH, 0, LENGTH.length())) {
                length = Long.parseLong(line.substring(LENGTH.length()).strip());
            }
        }
        assertThat(in.skip(length)).isEqualTo(length);
        return status;
    }

    double shareOf(int status) {
        return (double) millisOf(status).length / answers.size();
    }

    /** Among the answers with this status. */
    double percentileMillis(int status, double percent) {
        double[] millis = millisOf(status);
        assertThat(millis).as("answers with the status %d", status).isNotEmpty();
        return millis[(int) (millis.length * percent / 100)];
    }

    private double[] millisOf(int status) {
        return answers.stream()
                .filter(answer -> answer.status() == status)
                .mapToDouble(Timed::millis)
                .sorted()
                .toArray();
    }
}
