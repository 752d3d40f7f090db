package io.seckill.gateway.page;

import io.seckill.common.plumbing.reactive.Answers;
import java.time.Instant;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.connection.ReactiveRedisConnection;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The time for countdowns. Redis's clock opens a sale, so this one follows it. */
@Component
public class SaleClock {
    private static final Logger log = LoggerFactory.getLogger(SaleClock.class);

    /** A slower answer says too little about when Redis read its clock. */
    private static final long MAX_ROUND_TRIP_MILLIS = 100;

    private final ReactiveStringRedisTemplate redis;
    private volatile long offsetMillis;

    SaleClock(ReactiveStringRedisTemplate redis) {
        this.redis = redis;
    }

    public Mono<Void> serve(ServerHttpResponse response) {
        response.getHeaders().setCacheControl("no-store");
        Instant now = Instant.ofEpochMilli(System.currentTimeMillis() + offsetMillis);
        return Answers.ok(response, Map.of("now", now));
    }

    @Scheduled(fixedDelay = 5_000)
    void synchronise() {
        long asked = System.currentTimeMillis();
        redis.execute((ReactiveRedisConnection connection) ->
                        connection.serverCommands().time())
                .subscribe(
                        redisMillis -> {
                            long answered = System.currentTimeMillis();
                            if (answered - asked <= MAX_ROUND_TRIP_MILLIS) {
                                offsetMillis = redisMillis - (asked + answered) / 2;
                            }
                        },
                        failure -> log.debug("Redis is away, so the last offset stays", failure));
    }
}
