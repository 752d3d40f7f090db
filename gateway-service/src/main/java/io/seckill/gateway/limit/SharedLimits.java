package io.seckill.gateway.limit;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.seckill.common.problem.Code;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.cloud.gateway.filter.ratelimit.RedisRateLimiter;
import reactor.core.publisher.Mono;

/** The limits across all gateways, counted in Redis. While Redis is away or slow, only the local buckets limit. */
final class SharedLimits {
    private static final Logger log = LoggerFactory.getLogger(SharedLimits.class);
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);

    private final RedisRateLimiter redis;
    private final CircuitBreaker breaker;

    SharedLimits(RedisRateLimiter redis, CircuitBreaker breaker, List<Limit> limits) {
        this.redis = redis;
        this.breaker = breaker;
        limits.stream()
                .filter(Limit::isOn)
                .forEach(limit -> redis.getConfig()
                        .put(
                                limit.name,
                                new RedisRateLimiter.Config()
                                        .setReplenishRate(limit.rate)
                                        .setBurstCapacity(limit.burst)));
        breaker.getEventPublisher().onStateTransition(event -> {
            if (event.getStateTransition() == CircuitBreaker.StateTransition.CLOSED_TO_OPEN) {
                log.warn("Redis is away or slow; for now, each gateway limits by itself");
            }
        });
    }

    Mono<Boolean> allows(Limit limit, String subject) {
        if (!limit.isOn()) {
            return Mono.just(true);
        }
        return Mono.defer(() -> redis.isAllowed(limit.name, subject))
                .timeout(TIME_LIMIT)
                .map(answer -> {
                    // This is how RedisRateLimiter reports a failure, which the breaker has to see.
                    if ("-1".equals(answer.getHeaders().get(redis.getRemainingHeader()))) {
                        throw Code.UNAVAILABLE.exception("Redis is not answering.");
                    }
                    return answer.isAllowed();
                })
                .transformDeferred(CircuitBreakerOperator.of(breaker))
                .onErrorReturn(true);
    }
}
