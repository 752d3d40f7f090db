package io.seckill.gateway.limit;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.seckill.gateway.limit.LimitScript.Count;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The limits across all gateways, counted in Redis. While Redis is away or slow, only the local buckets limit. */
record SharedLimits(
        ReactiveStringRedisTemplate redis, boolean cluster, CircuitBreaker breaker, Limit buyers, Limit addresses) {
    private static final Logger log = LoggerFactory.getLogger(SharedLimits.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);

    /** One script's keys must share a slot, so a cluster gets several groups of subjects. */
    private static final int CLUSTER_GROUPS = 16;

    static SharedLimits of(
            ReactiveStringRedisTemplate redis, boolean cluster, CircuitBreaker breaker, Limit buyers, Limit addresses) {
        breaker.getEventPublisher().onStateTransition(event -> {
            if (event.getStateTransition() == CircuitBreaker.StateTransition.CLOSED_TO_OPEN) {
                log.warn("Redis is away or slow; for now, each gateway limits by itself");
            }
        });
        return new SharedLimits(redis, cluster, breaker, buyers, addresses);
    }

    /** Counts each request, and gives those that are over a limit. A buyer who is over theirs does not count against the address. */
    Mono<List<Count>> refused(List<RateLimits.Subject> subjects) {
        List<Count> counts = new ArrayList<>();
        for (int place = 0; place < subjects.size(); place++) {
            RateLimits.Subject subject = subjects.get(place);
            if (buyers.isOn()) {
                counts.add(new Count(place, buyers, subject.buyerId()));
            }
            if (!subject.address().isEmpty()) {
                counts.add(new Count(place, addresses, subject.address()));
            }
        }
        return cluster ? inTwoSteps(counts) : count(0, counts);
    }

    /** In a cluster, a buyer and their address lie in different slots. */
    private Mono<List<Count>> inTwoSteps(List<Count> counts) {
        return byGroup(counts.stream().filter(count -> count.limit() == buyers)).flatMap(first -> {
            Set<Integer> refused = first.stream().map(Count::place).collect(Collectors.toSet());
            return byGroup(counts.stream()
                            .filter(count -> count.limit() == addresses && !refused.contains(count.place())))
                    .map(second ->
                            Stream.concat(first.stream(), second.stream()).toList());
        });
    }

    private Mono<List<Count>> byGroup(Stream<Count> counts) {
        return Flux.fromIterable(counts.collect(Collectors.groupingBy(
                                count -> Math.floorMod(count.subject().hashCode(), CLUSTER_GROUPS)))
                        .entrySet())
                .flatMap(group -> count(group.getKey(), group.getValue()))
                .flatMapIterable(over -> over)
                .collectList();
    }

    private Mono<List<Count>> count(int group, List<Count> counts) {
        return counts.isEmpty()
                ? Mono.just(List.of())
                : new LimitScript(buyers, addresses, group, counts)
                        .run(redis)
                        .timeout(TIME_LIMIT)
                        .transformDeferred(CircuitBreakerOperator.of(breaker))
                        .onErrorReturn(List.of());
    }
}
