package io.seckill.system.stack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A {@link Link} between each service and each server that it uses. */
public final class Network {
    public static final List<String> LINKS = List.of(
            "gateway to redis",
            "seckill to redis",
            "seckill to kafka",
            "stock to kafka",
            "stock to mysql",
            "order to kafka",
            "order to mysql");

    private final Map<String, Link> links = new HashMap<>();

    public Link link(String name) {
        return links.get(name);
    }

    /** Opens the links. The launcher gives all services the same Java options, so these pick by the service's name. */
    String open(Launcher launcher) throws IOException {
        StringBuilder options = new StringBuilder();
        for (String name : LINKS) {
            String[] ends = name.split(" to ", -1);
            String port = launcher.value(ends[1].toUpperCase(Locale.ROOT) + "_PORT");
            Link link = new Link(Integer.parseInt(port), ends[1].equals("kafka"));
            links.put(name, link);
            Map<String, String> settings = switch (ends[1]) {
                case "redis" -> Map.of("redis.url", "SECKILL_REDIS_URL", "redis.nodes", "REDIS_NODES");
                case "kafka" -> Map.of("kafka.servers", "KAFKA_SERVERS");
                default -> Map.of("db.url", ends[0].toUpperCase(Locale.ROOT) + "_DB_URL");
            };
            settings.forEach((setting, direct) -> options.append(
                    " -Dseckill.%1$s=${link.%1$s.${spring.application.name}:} -Dlink.%1$s.%2$s-service=%3$s"
                            .formatted(
                                    setting, ends[0], launcher.value(direct).replace(":" + port, ":" + link.port()))));
        }
        return options.toString();
    }

    void close() {
        for (Link link : links.values()) {
            try {
                link.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
