package io.seckill.gateway.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Mono;

/** Takes one request from each subject's shared allowance. The subjects of one group share a cluster's slot. */
record LimitScript(Limit buyers, Limit addresses, int group, List<Count> counts) {
    private static final RedisScript<String> LUA = RedisScript.of(read(), String.class);

    /** One request against one limit. Of two with the same place, the second counts only if the first is allowed. */
    record Count(int place, Limit limit, String subject) {}

    /** Answers those that are over their limit. */
    Mono<List<Count>> run(ReactiveStringRedisTemplate redis) {
        String prefix = "seckill-gateway:{limits-" + group + "}:";
        List<String> keys = new ArrayList<>(counts.size());
        StringBuilder kinds = new StringBuilder();
        int lastPlace = -1;
        for (Count count : counts) {
            keys.add(prefix + count.limit().name + ':' + count.subject());
            kinds.append(count.limit() == buyers ? 'b' : count.place() == lastPlace ? '+' : 'a');
            lastPlace = count.place();
        }
        List<String> arguments = Stream.of(kinds, buyers.rate, buyers.burst, addresses.rate, addresses.burst)
                .map(String::valueOf)
                .toList();
        return redis.execute(LUA, keys, arguments)
                .single()
                .map(allowed -> IntStream.range(0, counts.size())
                        .filter(n -> allowed.charAt(n) == '0')
                        .mapToObj(counts::get)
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
