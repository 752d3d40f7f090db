package io.seckill.common.internal;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.startup.SettingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/**
 * The copies of one service. A call goes to the one with the fewest under way, so a frozen or cold copy gets few. Each has its own circuit breaker, so a dead copy is passed over without
 * shutting out the living ones. Only failures to get an answer count against a copy: a 503 about one sale must not
 * stop the others.
 */
public final class Copies {
    public record Copy(String baseUrl, CircuitBreaker breaker, AtomicInteger underWay) {}

    private final String service;
    private final List<Copy> copies;
    private final AtomicInteger turn = new AtomicInteger();

    private Copies(String service, List<Copy> copies) {
        this.service = service;
        this.copies = copies;
    }

    /** Reads the comma-separated base URLs in {@code SECKILL_SERVICES_<service>}. */
    public static Copies of(String service, Environment settings, CircuitBreakerRegistry breakers) {
        List<Copy> copies = new ArrayList<>();
        for (String entry :
                settings.getProperty("seckill.services." + service, "").split(",", -1)) {
            String url = StringUtils.trimTrailingCharacter(entry.strip(), '/');
            if (!url.matches("https?://([A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+])(:\\d{1,5})?")) {
                throw new SettingException("SECKILL_SERVICES_" + service.toUpperCase(Locale.ROOT)
                        + " must list base URLs such as http://host:8080, separated by commas; found '" + url + "'.");
            }
            copies.add(new Copy(
                    url, decisive(breakers.circuitBreaker(service + "-" + (copies.size() + 1))), new AtomicInteger()));
        }
        return new Copies(service, List.copyOf(copies));
    }

    /** The first trial call decides. Otherwise failures from before a restart could use up the trials of a copy that is back. */
    private static CircuitBreaker decisive(CircuitBreaker breaker) {
        breaker.getEventPublisher()
                .onSuccess(event -> {
                    if (breaker.getState() == CircuitBreaker.State.HALF_OPEN) {
                        breaker.transitionToClosedState();
                    }
                })
                .onError(event -> {
                    if (breaker.getState() == CircuitBreaker.State.HALF_OPEN) {
                        breaker.transitionToOpenState();
                    }
                });
        return breaker;
    }

    /** Every copy once, the least busy first. Those that are equally busy take turns. */
    public List<Copy> inTurn() {
        List<Copy> order = new ArrayList<>(copies);
        Collections.rotate(order, turn.getAndIncrement());
        int least = 0;
        for (int i = 1; i < order.size(); i++) {
            least = order.get(i).underWay().get() < order.get(least).underWay().get() ? i : least;
        }
        Collections.rotate(order, -least);
        return order;
    }

    public ProblemException unavailable() {
        return Code.UNAVAILABLE.exception(service + "-service is not answering. Send the same request again.");
    }
}
