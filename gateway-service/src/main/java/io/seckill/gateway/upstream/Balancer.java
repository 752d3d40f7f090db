package io.seckill.gateway.upstream;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.netty.handler.timeout.ReadTimeoutException;
import io.seckill.common.plumbing.call.Copies;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;

/** The {@link Copies} of each service that the gateway calls. */
@Component
class Balancer {

    private final Map<Upstream, Copies> copies = new EnumMap<>(Upstream.class);

    Balancer(Environment settings, CircuitBreakerRegistry breakers) {
        for (Upstream service : Upstream.values()) {
            copies.put(service, Copies.of(service.label(), settings, breakers));
        }
    }

    <T> Mono<T> call(Upstream service, Function<String, Mono<T>> toBaseUrl) {
        // After a time-out the buyer has waited long enough, and repeats the request.
        return requireNonNull(copies.get(service)).call(toBaseUrl, Balancer::isTimeout);
    }

    private static boolean isTimeout(Throwable failure) {
        return failure instanceof ResponseStatusException
                || NestedExceptionUtils.getMostSpecificCause(failure) instanceof ReadTimeoutException;
    }
}
