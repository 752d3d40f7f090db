package io.seckill.gateway.limit;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The limits across all gateways, counted in Redis. While Redis is away or slow, only the local buckets limit. */
final class SharedLimits {
    private static final Logger log = LoggerFactory.getLogger(SharedLimits.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);
    private static final int CLUSTER_GROUPS = 16;

    private final ReactiveStringRedisTemplate redis;
    private final CircuitBreaker breaker;
    /** One script's keys must share a slot, so a cluster gets several groups of subjects. */
    private final int groups;

    SharedLimits(ReactiveStringRedisTemplate redis, boolean cluster, CircuitBreaker breaker) {
        this.redis = redis;
        this.breaker = breaker;
        this.groups = cluster ? CLUSTER_GROUPS : 1;
        breaker.getEventPublisher().onStateTransition(event -> {
            if (event.getStateTransition() == CircuitBreaker.StateTransition.CLOSED_TO_OPEN) {
                log.warn("Redis is away or slow; for now, each gateway limits by itself");
            }
        });
    }

    /** Counts one request at each place, and gives the places that are over the limit. */
    Mono<List<Integer>> refused(Limit limit, IntStream places, IntFunction<String> subject) {
        if (!limit.isOn()) {
            return Mono.just(List.of());
        }
        return Flux.fromIterable(places.boxed()
                        .collect(Collectors.groupingBy(
                                place -> Math.floorMod(subject.apply(place).hashCode(), groups)))
                        .entrySet())
                .flatMap(group -> count(limit, group.getKey(), group.getValue(), subject))
                .collectList();
    }

    private Flux<Integer> count(Limit limit, int group, List<Integer> places, IntFunction<String> subject) {
        return new LimitScript(limit, group, places.stream().map(subject::apply).toList())
                .run(redis)
                .collectList()
                .timeout(TIME_LIMIT)
                .transformDeferred(CircuitBreakerOperator.of(breaker))
                .onErrorComplete()
                .flatMapIterable(over -> over)
                .map(places::get);
    }
}
