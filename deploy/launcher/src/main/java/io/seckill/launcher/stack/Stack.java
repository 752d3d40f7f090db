package io.seckill.launcher.stack;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.home.Settings;
import io.seckill.launcher.install.Installer;
import io.seckill.launcher.process.Part;
import io.seckill.launcher.server.Kafka;
import io.seckill.launcher.server.MySql;
import io.seckill.launcher.server.Redis;
import io.seckill.launcher.server.RedisCluster;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The parts of one home, by name. */
public final class Stack {
    private final Home home;
    private final Apps apps;
    private final Wiring wiring;
    private final List<Redis> redis;
    private final MySql mysql;
    private final List<Kafka> kafka;
    private final MySql.Account stockAccount;
    private final MySql.Account orderAccount;
    private final List<Part> parts = new ArrayList<>();

    /** Where a stack's programs and settings come from, and where it reports progress. */
    public record Surroundings(Jars jars, Map<String, String> environment, Consumer<String> progress) {}

    private Stack(Home home, Shape shape, Surroundings surroundings) {
        int replicas = shape.replicas();
        this.home = home;
        apps = new Apps(home, surroundings.jars());
        wiring = new Wiring(home, replicas, surroundings.environment());
        Installer installer = new Installer(surroundings.environment(), surroundings.progress());
        stockAccount = new MySql.Account("seckill_stock", home.state().secret("STOCK_DB_PASSWORD"));
        orderAccount = new MySql.Account("seckill_orders", home.state().secret("ORDER_DB_PASSWORD"));
        redis = shape.redisCluster() ? new RedisCluster(home, installer).nodes() : List.of(new Redis(home, installer));
        mysql = new MySql(home, installer, List.of(stockAccount, orderAccount));
        kafka = shape.kafkaCluster()
                ? Kafka.cluster(home, apps::kafka, wiring.javaOptions())
                : List.of(new Kafka(home, apps::kafka, wiring.javaOptions()));
        parts.addAll(redis);
        parts.add(mysql);
        parts.addAll(kafka);
        for (Role role : Role.values()) {
            for (int copy = 1; copy <= replicas; copy++) {
                parts.add(new Service(role, copy, home, apps, wiring));
            }
        }
    }

    /** Gives the home this shape, with whatever ports and secrets it lacks. The caller holds the home's lock. */
    public static Stack configure(Home home, Shape shape, Surroundings surroundings) {
        for (int copy = 1; copy <= shape.replicas(); copy++) {
            home.state().put(Role.GATEWAY.portSetting(copy), String.valueOf(shape.port() + copy - 1));
        }
        Stack stack = new Stack(home, shape, surroundings);
        stack.publish();
        // Last, so that a command that takes no lock finds either everything or nothing.
        home.state().put(Shape.REPLICAS, String.valueOf(shape.replicas()));
        return stack;
    }

    /** The stack as it was last configured, if it ever was. */
    public static Optional<Stack> find(Home home, Surroundings surroundings) {
        return Shape.stored(home).map(shape -> new Stack(home, shape, surroundings));
    }

    public List<Part> parts() {
        return List.copyOf(parts);
    }

    /** A server, one copy of a service, or all copies of a service, for each name. */
    public List<Part> select(List<String> names) {
        Set<Part> selected = new LinkedHashSet<>();
        for (String name : names) {
            List<Part> named = parts.stream()
                    .filter(part -> part.name().equals(name) || part.name().startsWith(name + "-"))
                    .toList();
            if (named.isEmpty()) {
                throw new LaunchException(
                        "There is no part \"%s\". The parts are %s; a service's name alone means all its copies."
                                .formatted(name, parts.stream().map(Part::name).collect(Collectors.joining(", "))));
            }
            selected.addAll(named);
        }
        return List.copyOf(selected);
    }

    public List<String> gatewayUrls() {
        return wiring.urls(Role.GATEWAY);
    }

    public MySql mysql() {
        return mysql;
    }

    /** By the name of the service that owns each. */
    public SortedMap<String, String> databases() {
        return new TreeMap<>(Map.of(Role.STOCK.id(), stockAccount.name(), Role.ORDER.id(), orderAccount.name()));
    }

    Apps apps() {
        return apps;
    }

    private void publish() {
        Settings state = home.state();
        state.secret("INTERNAL_SECRET");
        state.put(Shape.REDIS_MODE, redis.size() > 1 ? "cluster" : "standalone");
        state.put(
                "REDIS_NODES",
                redis.stream()
                        .map(node -> Ports.LOOPBACK + ":" + node.ports().get(0))
                        .collect(Collectors.joining(",")));
        state.put(Shape.KAFKA_MODE, kafka.size() > 1 ? "cluster" : "standalone");
        state.put("KAFKA_SERVERS", kafka.stream().map(Kafka::servers).collect(Collectors.joining(",")));
        Map.of(Role.STOCK, stockAccount, Role.ORDER, orderAccount).forEach((role, account) -> {
            state.put(role.name() + "_DB_URL", mysql.url(account.name()));
            state.put(role.name() + "_DB_USER", account.name());
        });
        Settings env = home.env();
        env.secret("SECKILL_ADMIN_KEY");
        env.secret("SECKILL_JWT_SECRET");
        env.put("SECKILL_URL", gatewayUrls().get(0));
        env.put("SECKILL_REDIS_URL", redis.get(0).url());
    }
}
