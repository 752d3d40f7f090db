package io.seckill.system.drill;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** The shop's own checkouts in a crowd, and P15 by the checker's own clock. Each step is false until it has a final answer. */
final class Carts {
    /** Longer than the order's own time. */
    private static final Duration LIFE = Shoppers.UNTIL_EXPIRY.plusSeconds(2);

    /** The agreed time may be so far from the true one. */
    private static final Duration SLACK = Duration.ofSeconds(1);

    private final Map<String, Long> heldUntilNanos = new ConcurrentHashMap<>();
    private final Queue<String> broken = new ConcurrentLinkedQueue<>();
    private final Api api;
    private final Function<HttpRequest.Builder, Optional<Answer>> send;

    Carts(Api api, Function<HttpRequest.Builder, Optional<Answer>> send) {
        this.api = api;
        this.send = send;
    }

    boolean open(String orderId) {
        long sent = System.nanoTime();
        Optional<Answer> answer = send.apply(checkout(orderId, "cart"));
        answer.filter(told -> told.status() == 200)
                .ifPresent(told ->
                        heldUntilNanos.put(orderId, sent + LIFE.minus(SLACK).toNanos()));
        return answer.isPresent();
    }

    boolean openAnother(String orderId) {
        return mustNotWin(orderId, "a second cart", checkout(orderId, "second"));
    }

    boolean cancel(String buyer, String orderId) {
        return mustNotWin(
                orderId, "the buyer", api.post("/api/v1/orders/" + orderId + "/cancel", api.token(buyer), ""));
    }

    private boolean mustNotWin(String orderId, String who, HttpRequest.Builder request) {
        Optional<Answer> answer = send.apply(request);
        if (answer.isPresent() && answer.get().status() == 200 && isHeld(orderId, System.nanoTime())) {
            broken.add(who + " took " + orderId);
        }
        return answer.isPresent();
    }

    private HttpRequest.Builder checkout(String orderId, String reference) {
        return api.post(
                "/admin/v1/orders/" + orderId + "/checkouts",
                api.operatorKey,
                "{'reference': '%s', 'seconds': %d}".formatted(reference, LIFE.toSeconds()));
    }

    private boolean isHeld(String orderId, long nanos) {
        return nanos - heldUntilNanos.getOrDefault(orderId, nanos) < 0;
    }

    void check(Map<String, Long> expiriesSeenNanos) {
        expiriesSeenNanos.forEach((orderId, seen) -> {
            if (isHeld(orderId, seen)) {
                broken.add("the clock ended " + orderId);
            }
        });
        assertThat(broken).as("P15: during the shop's checkout").isEmpty();
    }
}
