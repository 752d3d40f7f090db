package io.seckill.gateway.limit;

import io.seckill.common.wire.purchase.BuyerRisk;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Pools the gateways' counts of rate-limit refusals, and keeps the log of marks that each gateway follows. */
record BlocksScript(ReactiveStringRedisTemplate redis, Clock clock) {
    static final int MOST_PER_CALL = 1_000;
    private static final String KEY = "seckill-gateway:{offenders}:";

    @SuppressWarnings("unchecked")
    private static final RedisScript<List<String>> LUA =
            RedisScript.of(new ClassPathResource("lua/offenders.lua"), (Class<List<String>>) (Class<?>) List.class);

    private static final RedisScript<String> ERASE =
            RedisScript.of(new ClassPathResource("lua/erase-offender.lua"), String.class);
    /** A minute's counts expire within this many more. */
    private static final int MINUTES_KEPT = 4;

    record Mark(String id, BuyerRisk risk, Instant until, String buyerId) {}

    Mono<Void> count(Map<String, Long> refusalsByBuyer, LimitSettings settings, Duration riskyFor) {
        double shareOfLastMinute = 1 - clock.millis() % 60_000 / 60_000.0;
        List<Object> arguments = new ArrayList<>(List.of(
                "count",
                shareOfLastMinute,
                settings.blockAfter(),
                settings.blockSeconds() * 1_000L,
                riskyFor.toMillis(),
                clock.millis()));
        refusalsByBuyer.forEach((buyerId, refusals) -> Collections.addAll(arguments, buyerId, refusals));
        return run(arguments).then();
    }

    Mono<Void> lift(String buyerId) {
        return run(List.of("lift", buyerId)).then();
    }

    /** Deletes the buyer's counts and marks, a page of the log at a time, and then leaves a mark under the other name. */
    Mono<Void> erase(String buyerId, String otherName) {
        long minute = clock.millis() / 60_000;
        List<String> keys = Stream.concat(
                        Stream.of(KEY + "log"),
                        LongStream.rangeClosed(minute - MINUTES_KEPT, minute).mapToObj(each -> KEY + each))
                .toList();
        return Mono.just("0-0")
                .expand(after ->
                        redis.execute(ERASE, keys, List.of(buyerId, after)).filter(last -> !last.isEmpty()))
                .then(lift(otherName));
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
        long minute = clock.millis() / 60_000;
        List<String> keys = List.of(KEY + "log", KEY + minute, KEY + (minute - 1));
        return redis.execute(LUA, keys, arguments.stream().map(Object::toString).toList())
                .single(List.of());
    }
}
