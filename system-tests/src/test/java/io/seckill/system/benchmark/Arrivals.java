package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Purchases at a fixed rate, however slow the answers. Each is timed from when it was due, so a stall shows in all that it delays. */
final class Arrivals {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    private record Timed(int status, double millis) {}

    private final List<Timed> answers;

    Arrivals(Api api, String url, int perSecond, int seconds) {
        String crowd = UUID.randomUUID().toString();
        List<HttpRequest> requests = IntStream.range(0, perSecond * seconds)
                .mapToObj(n -> HttpRequest.newBuilder(URI.create(url))
                        .header("Authorization", "Bearer " + api.token(crowd + n))
                        .header("Idempotency-Key", "k")
                        .header("X-Forwarded-For", Requests.address(n))
                        .timeout(Stack.PATIENCE)
                        .POST(HttpRequest.BodyPublishers.noBody())
                        .build())
                .toList();
        List<CompletableFuture<Timed>> sent = new ArrayList<>();
        long began = System.nanoTime();
        for (HttpRequest request : requests) {
            long due = began + TimeUnit.SECONDS.toNanos(sent.size()) / perSecond;
            while (due - System.nanoTime() > 0) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            CompletableFuture<Timed> timed = new CompletableFuture<>();
            // Timed as the head arrives, since the client hands a finished answer to yet another thread.
            var unused = HTTP.sendAsync(request, head -> {
                        timed.complete(new Timed(head.statusCode(), (System.nanoTime() - due) / 1e6));
                        return HttpResponse.BodySubscribers.discarding();
                    })
                    .exceptionally(failure -> {
                        timed.completeExceptionally(failure);
                        return null;
                    });
            sent.add(timed);
        }
        answers = sent.stream().map(CompletableFuture::join).toList();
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
