package io.seckill.gateway.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The limits across all gateways, counted in Redis. While Redis is away or slow, only the local buckets limit. */
final class SharedLimits {
    private static final Logger log = LoggerFactory.getLogger(SharedLimits.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);
    private static final RedisScript<String> SCRIPT = RedisScript.of(read(), String.class);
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
        String prefix = "seckill-gateway:{limits-" + group + "}:" + limit.name + ':';
        return redis.execute(
                        SCRIPT,
                        places.stream()
                                .map(place -> prefix + subject.apply(place))
                                .toList(),
                        List.of(Integer.toString(limit.rate), Integer.toString(limit.burst)))
                .single()
                .timeout(TIME_LIMIT)
                .transformDeferred(CircuitBreakerOperator.of(breaker))
                .onErrorComplete()
                .flatMapIterable(allowed -> IntStream.range(0, places.size())
                        .filter(n -> allowed.charAt(n) == '0')
                        .mapToObj(places::get)
                        .toList());
    }

    /** A script that is given as a resource would have its file looked at on every call. */
    private static String read() {
        try {
            return new ClassPathResource("lua/limit.lua").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
