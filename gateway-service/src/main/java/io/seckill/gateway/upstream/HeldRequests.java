package io.seckill.gateway.upstream;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.gateway.limit.LimitSettings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Holds the answers of requests with {@code Prefer: wait} until their orders are decided. A held request is a timer. It
 * looks for its order in batches, which count against no rate limit and take no place among the requests in flight.
 */
@Component
public class HeldRequests {
    private static final Pattern WAIT = Pattern.compile("(?i)(?:^|,)\\s*wait\\s*=\\s*\"?(\\d++)\"?\\s*(?:[;,]|$)");
    private static final int LONGEST_SECONDS = 10;
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 1_000;

    private record Order(String status) {}

    private final Batcher<BatchRoute, Call, CallAnswer> reads;
    private final Semaphore room;

    HeldRequests(BatchClient client, LimitSettings settings, MeterRegistry meters) {
        this.reads = new Batcher<>(Batches.LINGER, client::together);
        this.room = new Semaphore(settings.held());
        meters.gauge("seckill.requests.held", room, left -> settings.held() - left.availablePermits());
    }

    /** When the wait that a request asks for is up, on the scale of {@code nanoTime}. */
    public static long deadline(HttpHeaders request) {
        return System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds(request.getOrEmpty("Prefer")));
    }

    /** As RFC 7240 has it, only the first wait counts, and a preference that cannot be read is ignored. */
    static int seconds(List<String> preferences) {
        for (String header : preferences) {
            Matcher wait = WAIT.matcher(header);
            if (wait.find()) {
                return (int) Math.min(LONGEST_SECONDS, Double.parseDouble(wait.group(1)));
            }
        }
        return 0;
    }

    /** The answer to a read of an order; or a later one, if that is still to be decided. */
    public Mono<CallAnswer> onceDecided(CallAnswer first, Call read, long deadline) {
        return deadline - System.nanoTime() > 0 && first.succeeded() && !isDecided(first)
                ? latest(read, deadline).defaultIfEmpty(first)
                : Mono.just(first);
    }

    /** The order once it is decided or the time is up. Empty if it was never found, and at once if too many are held. */
    Mono<CallAnswer> latest(Call read, long deadline) {
        return Mono.defer(() -> {
            long leftNanos = deadline - System.nanoTime();
            if (leftNanos <= 0 || !room.tryAcquire()) {
                return Mono.empty();
            }
            return Flux.fromStream(
                            Stream.iterate(FIRST_PAUSE_MILLIS, pause -> Math.min(LONGEST_PAUSE_MILLIS, pause * 5 / 4)))
                    .concatMap(pause -> Mono.delay(Duration.ofMillis(pause))
                            .then(reads.submit(BatchRoute.ORDER_READS, read))
                            .onErrorComplete())
                    .takeWhile(answer -> !answer.equals(BatchClient.NO_ROUTE))
                    .filter(CallAnswer::succeeded)
                    .takeUntil(HeldRequests::isDecided)
                    .take(Duration.ofNanos(leftNanos))
                    .reduce((earlier, later) -> later)
                    .doFinally(signal -> room.release());
        });
    }

    static boolean isDecided(CallAnswer order) {
        String status = Json.read(order.body(), Order.class).status();
        return !status.equals("PENDING") && !status.equals("ACCEPTED");
    }
}
