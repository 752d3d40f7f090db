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
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Holds the answers of requests with {@code Prefer: wait} until their orders are decided. A held request is a timer. It
 * looks for its order in batches, which count against no rate limit and take no place among the requests in flight.
 */
@Component
class HeldRequests {
    private static final Pattern WAIT = Pattern.compile("(?i)(?:^|,)\\s*wait\\s*=\\s*\"?(\\d++)\"?\\s*(?:[;,]|$)");
    private static final int LONGEST_SECONDS = 10;
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 1_000;

    private record Order(String status) {}

    private final Batcher<BatchRoute, Call, CallAnswer> reads;
    private final Semaphore room;

    HeldRequests(BatchClient client, LimitSettings settings, MeterRegistry meters) {
        this.reads = new Batcher<>(Batches.LINGER, (route, calls) -> client.send(route, calls, false));
        this.room = new Semaphore(settings.held());
        meters.gauge("seckill.requests.held", room, left -> settings.held() - left.availablePermits());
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

    /** The answer to a purchase or to a read of an order; or a later one, if the request would rather wait. */
    Mono<CallAnswer> onceDecided(Mono<CallAnswer> answer, Call call, List<String> preferences) {
        int seconds = seconds(preferences);
        if (seconds == 0) {
            return answer;
        }
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        return answer.flatMap(first -> later(first, call, deadline).defaultIfEmpty(first));
    }

    private Mono<CallAnswer> later(CallAnswer first, Call call, long deadline) {
        CallAnswer.Receipt receipt = first.receipt();
        if (receipt == null) {
            return first.succeeded() && !isDecided(first) ? latest(call, deadline) : Mono.empty();
        }
        // Only a purchase that Kafka has is stored as an order, so it is no longer pending then.
        return latest(Call.ofBuyer(receipt.orderId(), call.buyer(), new byte[0]), deadline)
                .map(order -> CallAnswer.won(receipt.orderId(), "ACCEPTED", isDecided(order) ? order.body() : null));
    }

    /** The order once it is decided or the time is up. Empty if it was never found, and at once if too many are held. */
    private Mono<CallAnswer> latest(Call read, long deadline) {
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
                    .filter(CallAnswer::succeeded)
                    .takeUntil(HeldRequests::isDecided)
                    .take(Duration.ofNanos(leftNanos))
                    .reduce((earlier, later) -> later)
                    .doFinally(signal -> room.release());
        });
    }

    private static boolean isDecided(CallAnswer order) {
        String status = Json.read(order.body(), Order.class).status();
        return !status.equals("PENDING") && !status.equals("ACCEPTED");
    }
}
