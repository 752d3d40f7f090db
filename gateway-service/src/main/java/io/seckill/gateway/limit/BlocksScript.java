package io.seckill.gateway.limit;

import io.seckill.common.wire.purchase.BuyerRisk;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Pools the gateways' counts of rate-limit refusals, and keeps the log of marks that each gateway follows. */
record BlocksScript(ReactiveStringRedisTemplate redis) {
    static final int MOST_PER_CALL = 1_000;
    private static final String KEY = "seckill-gateway:{offenders}:";

    @SuppressWarnings("unchecked")
    private static final RedisScript<List<String>> LUA =
            RedisScript.of(new ClassPathResource("lua/offenders.lua"), (Class<List<String>>) (Class<?>) List.class);

    record Mark(String id, BuyerRisk risk, Instant until, String buyerId) {}

    Mono<Void> count(Map<String, Long> refusalsByBuyer, LimitSettings settings, Duration riskyFor) {
        double shareOfLastMinute = 1 - System.currentTimeMillis() % 60_000 / 60_000.0;
        List<Object> arguments = new ArrayList<>(List.of(
                "count",
                shareOfLastMinute,
                settings.blockAfter(),
                settings.blockSeconds() * 1_000L,
                riskyFor.toMillis()));
        refusalsByBuyer.forEach((buyerId, refusals) -> Collections.addAll(arguments, buyerId, refusals));
        return run(arguments).then();
    }

    Mono<Void> lift(String buyerId) {
        return run(List.of("lift", buyerId)).then();
    }

    Flux<Mark> marksAfter(String id) {
        return run(List.of("read", id))
                .flatMapIterable(values -> values)
                .buffer(4)
                .map(mark -> new Mark(
                        mark.get(0),
                        BuyerRisk.valueOf(mark.get(1)),
                        Instant.ofEpochMilli(Long.parseLong(mark.get(2))),
                        mark.get(3)));
    }

    private Mono<List<String>> run(List<?> arguments) {
        long minute = System.currentTimeMillis() / 60_000;
        List<String> keys = List.of(KEY + "log", KEY + minute, KEY + (minute - 1));
        return redis.execute(LUA, keys, arguments.stream().map(Object::toString).toList())
                .single(List.of());
    }
}
