package io.seckill.common.plumbing.call;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;
import reactor.core.publisher.Mono;

/**
 * The copies of one service. A call goes to the one with the fewest under way, so a frozen or cold copy gets few. Each
 * has its own circuit breaker, so a dead copy is passed over without shutting out the living ones. Only failures to get an answer count against a copy: a 503 about one sale must not stop the others.
 *
 * <p>Spring Cloud LoadBalancer takes turns whatever is under way. With 50 callers, and one of two copies slowed from
 * 10 ms to 1 s, it got 499 calls through in 5 s, and this class 11,864.
 */
public final class Copies {
    record Copy(String baseUrl, CircuitBreaker breaker, AtomicInteger underWay) {}

    private static final Logger log = LoggerFactory.getLogger(Copies.class);

    private final OutageLog wrongAddresses = new OutageLog(log);
    private final String service;
    private final CircuitBreakerRegistry breakers;
    private final AtomicInteger turn = new AtomicInteger();
    private volatile List<Copy> copies = List.of();

    Copies(String service, CircuitBreakerRegistry breakers) {
        this.service = service;
        this.breakers = breakers;
    }

    /** Reads {@code SECKILL_SERVICES_<service>}: base URLs separated by commas, or {@code dns://name:port}. */
    public static Copies of(String service, Environment settings, CircuitBreakerRegistry breakers) {
        Copies copies = new Copies(service, breakers);
        String setting = settings.getProperty("seckill.services." + service, "").strip();
        if (setting.matches("dns://[A-Za-z0-9.-]+:\\d{1,5}")
                && URI.create(setting).getHost() != null) {
            new DnsLookup(URI.create(setting), InetAddress::getAllByName, copies::setTo).start();
        } else {
            copies.setTo(Arrays.stream(setting.split(",", -1))
                    .map(entry -> baseUrl(service, entry))
                    .toList());
        }
        return copies;
    }

    private static String baseUrl(String service, String entry) {
        String url = StringUtils.trimTrailingCharacter(entry.strip(), '/');
        if (!url.matches("https?://([A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+])(:\\d{1,5})?")) {
            throw new SettingException("SECKILL_SERVICES_" + service.toUpperCase(Locale.ROOT)
                    + " must list base URLs such as http://host:8080, separated by commas, or be dns://name:8080; found '"
                    + url + "'.");
        }
        return url;
    }

    /** A new copy's breaker takes the lowest free number, because its name is a label in the metrics. */
    synchronized void setTo(List<String> baseUrls) {
        List<Copy> next = new ArrayList<>();
        for (Copy copy : copies) {
            if (baseUrls.contains(copy.baseUrl())) {
                next.add(copy);
            } else {
                breakers.remove(copy.breaker().getName());
            }
        }
        for (String url : baseUrls) {
            if (next.stream().noneMatch(copy -> copy.baseUrl().equals(url))) {
                next.add(new Copy(url, decisive(breakers.circuitBreaker(freeName(next))), new AtomicInteger()));
            }
        }
        copies = List.copyOf(next);
    }

    private String freeName(List<Copy> taken) {
        return IntStream.rangeClosed(1, taken.size() + 1)
                .mapToObj(number -> service + "-" + number)
                .filter(name -> taken.stream()
                        .noneMatch(copy -> copy.breaker().getName().equals(name)))
                .findFirst()
                .orElseThrow();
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

    /** Tries the copies in turn until one answers, which is safe because every call may be repeated. Fails with a 503. */
    public <T> Mono<T> call(Function<String, Mono<T>> toBaseUrl, Predicate<Throwable> givesUp) {
        return attempt(inTurn().iterator(), toBaseUrl, givesUp);
    }

    private <T> Mono<T> attempt(
            Iterator<Copy> untried, Function<String, Mono<T>> toBaseUrl, Predicate<Throwable> givesUp) {
        if (!untried.hasNext()) {
            return Mono.error(
                    Code.UNAVAILABLE.exception(service + "-service is not answering. Send the same request again."));
        }
        Copy copy = untried.next();
        return Mono.using(
                        copy.underWay()::incrementAndGet,
                        count -> toBaseUrl.apply(copy.baseUrl()),
                        count -> copy.underWay().decrementAndGet())
                .transformDeferred(CircuitBreakerOperator.of(copy.breaker()))
                .doOnError(failure -> logNoAnswer(copy, failure))
                .onErrorResume(failure ->
                        attempt(givesUp.test(failure) ? Collections.emptyIterator() : untried, toBaseUrl, givesUp));
    }

    /** Every copy once, the least busy first. Those that are equally busy take turns. There may be none. */
    List<Copy> inTurn() {
        List<Copy> order = new ArrayList<>(copies);
        Collections.rotate(order, turn.getAndIncrement());
        int least = 0;
        for (int i = 1; i < order.size(); i++) {
            least = order.get(i).underWay().get() < order.get(least).underWay().get() ? i : least;
        }
        Collections.rotate(order, -least);
        return order;
    }

    /** A wrong address is a mistake that someone must mend, while a dead copy is routine. */
    private void logNoAnswer(Copy copy, Throwable failure) {
        if (failure instanceof WrongAddress) {
            wrongAddresses.warn("An address of " + service + "-service is wrong, and is passed over", failure);
        } else {
            log.debug("{} gave no answer; trying the next copy, if any", copy.baseUrl(), failure);
        }
    }
}
