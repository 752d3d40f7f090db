package io.seckill.gateway.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;

/** Takes one request from each subject's shared allowance. The subjects of one group share a cluster's slot. */
record LimitScript(Limit limit, int group, List<String> subjects) {
    private static final RedisScript<String> LUA = RedisScript.of(read(), String.class);

    /** Answers the places in {@code subjects} of the requests that are over the limit. */
    Flux<Integer> run(ReactiveStringRedisTemplate redis) {
        String prefix = "seckill-gateway:{limits-" + group + "}:" + limit.name + ':';
        List<String> keys = subjects.stream().map(subject -> prefix + subject).toList();
        return redis.execute(LUA, keys, List.of(Integer.toString(limit.rate), Integer.toString(limit.burst)))
                .flatMap(allowed -> Flux.range(0, keys.size()).filter(place -> allowed.charAt(place) == '0'));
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
