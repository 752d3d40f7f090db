package io.seckill.system.stack;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stack's Redis servers, each by its part's name. */
public final class RedisNodes {
    private static final RedisClient CLIENT = RedisClient.create();

    private final Launcher launcher;

    RedisNodes(Launcher launcher) {
        this.launcher = launcher;
    }

    public List<String> primaries() {
        Stream<String> all = launcher.value("REDIS_MODE").equals("cluster")
                ? IntStream.rangeClosed(1, 6).mapToObj(n -> "redis-" + n)
                : Stream.of("redis");
        return all.filter(node -> on(node, redis -> redis.role().get(0)).equals("master"))
                .toList();
    }

    public void wipe() {
        primaries().forEach(node -> on(node, RedisCommands::flushall));
    }

    public <T> T on(String node, Function<RedisCommands<String, String>, T> work) {
        try (StatefulRedisConnection<String, String> connection =
                CLIENT.connect(RedisURI.Builder.redis("127.0.0.1", port(node))
                        .withPassword(password().toCharArray())
                        .build())) {
            return work.apply(connection.sync());
        }
    }

    public int port(String node) {
        return Integer.parseInt(launcher.value(node.toUpperCase(Locale.ROOT).replace('-', '_') + "_PORT"));
    }

    public String password() {
        return launcher.value("REDIS_PASSWORD");
    }

    public long calls(String node, String command) {
        Matcher calls = Pattern.compile("cmdstat_" + command + ":calls=(\\d+)")
                .matcher(on(node, redis -> redis.info("commandstats")));
        return calls.find() ? Long.parseLong(calls.group(1)) : 0;
    }
}
