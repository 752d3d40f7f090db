package io.seckill.orders.checkout;

import static java.util.Objects.requireNonNull;

import io.seckill.orders.provider.Providers;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far back checkouts stand at their providers' full rates. It reads each provider's once, so it serves one request or batch. */
final class WaitingCheckouts {
    private static final int MOST_SECONDS = 30;

    /** For each provider, one of the checkouts of each second to come. */
    private final Map<String, List<Instant>> eachSecond = new HashMap<>();

    private final Map<String, Boolean> outages = new HashMap<>();
    private final CheckoutMapper rows;
    private final Providers providers;

    WaitingCheckouts(CheckoutMapper rows, Providers providers) {
        this.rows = rows;
        this.providers = providers;
    }

    /** Whether it is worth holding its request for a moment. */
    boolean isNext(Checkout checkout) {
        return checkout.status() == Checkout.Status.NEW && secondsUntilTurn(checkout) == 1;
    }

    /** Its order waits for as long as the queue takes, but only for a while for a provider that does not answer. */
    boolean onlyQueues(Checkout checkout) {
        return checkout.failures() == 0 && !outages.computeIfAbsent(checkout.provider(), rows::hasOutage);
    }

    int secondsUntilTurn(Checkout checkout) {
        long ahead = eachSecond.computeIfAbsent(checkout.provider(), this::read).stream()
                .filter(requireNonNull(checkout.dueAt())::isAfter)
                .count();
        return (int) Math.min(MOST_SECONDS, 1 + Math.max(ahead, checkout.failures()));
    }

    private List<Instant> read(String provider) {
        int rate = providers.find(provider).orElseThrow().pace().rate();
        return rows.everyNthWaiting(provider, rate, MOST_SECONDS * rate);
    }
}
