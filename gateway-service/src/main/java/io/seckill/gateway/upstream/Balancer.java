package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.netty.handler.timeout.ReadTimeoutException;
import io.seckill.common.plumbing.call.Copies;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;

/** Spreads calls over a service's copies, and tries the next when one gives no answer. Every route is safe to repeat. */
@Component
class Balancer {

    private final Map<Upstream, Copies> copies = new EnumMap<>(Upstream.class);

    Balancer(Environment settings, CircuitBreakerRegistry breakers) {
        for (Upstream service : Upstream.values()) {
            copies.put(service, Copies.of(service.label(), settings, breakers));
        }
    }

    <T> Mono<T> call(Upstream service, Function<String, Mono<T>> toBaseUrl) {
        Copies all = requireNonNull(copies.get(service));
        return attempt(all, all.inTurn().iterator(), toBaseUrl);
    }

    private <T> Mono<T> attempt(Copies all, Iterator<Copies.Copy> untried, Function<String, Mono<T>> toBaseUrl) {
        if (!untried.hasNext()) {
            return Mono.error(all.unavailable());
        }
        Copies.Copy copy = untried.next();
        return Mono.using(
                        () -> copy.underWay().incrementAndGet(),
                        count -> toBaseUrl.apply(copy.baseUrl()),
                        count -> copy.underWay().decrementAndGet())
                .transformDeferred(CircuitBreakerOperator.of(copy.breaker()))
                .onErrorResume(failure -> {
                    all.logNoAnswer(copy, failure);
                    // After a time-out the caller has waited long enough, and repeats the request itself.
                    return isTimeout(failure) ? Mono.error(all.unavailable()) : attempt(all, untried, toBaseUrl);
                });
    }

    private static boolean isTimeout(Throwable failure) {
        return failure instanceof ResponseStatusException
                || NestedExceptionUtils.getMostSpecificCause(failure) instanceof ReadTimeoutException;
    }
}
