package io.seckill.launcher.stack;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Home;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the user chooses about a stack: the first gateway's port, the number of copies of each service, and the kinds of Redis and Kafka. */
public record Shape(int port, int replicas, boolean redisCluster, boolean kafkaCluster) {
    static final String KAFKA_MODE = "KAFKA_MODE";
    static final String REPLICAS = "REPLICAS";
    static final String REDIS_MODE = "REDIS_MODE";

    private static final Shape FIRST = new Shape(8080, 1, false, false);
    private static final int MAX_REPLICAS = 16;
    private static final int MAX_PORT = 65_535;

    public Shape {
        if (replicas < 1 || replicas > MAX_REPLICAS) {
            throw new LaunchException("--replicas must be from 1 to %d, not %d.".formatted(MAX_REPLICAS, replicas));
        }
        int highest = MAX_PORT - replicas + 1;
        if (port < 1 || port > highest) {
            throw new LaunchException("--port must be from 1 to %d, not %d.".formatted(highest, port));
        }
    }

    /** What is not given stays as it was the last time. */
    public static Shape choose(
            Home home,
            @Nullable Integer port,
            @Nullable Integer replicas,
            @Nullable Boolean redisCluster,
            @Nullable Boolean kafkaCluster) {
        Shape last = stored(home).orElse(FIRST);
        if (kafkaCluster != null
                && kafkaCluster != last.kafkaCluster
                && stored(home).isPresent()) {
            throw new LaunchException(
                    "%s has had another kind of Kafka, whose records would be lost. Choose a new SECKILL_HOME."
                            .formatted(home.root()));
        }
        return new Shape(
                port == null ? last.port : port,
                replicas == null ? last.replicas : replicas,
                redisCluster == null ? last.redisCluster : redisCluster,
                kafkaCluster == null ? last.kafkaCluster : kafkaCluster);
    }

    static Optional<Shape> stored(Home home) {
        return home.state()
                .findNumber(REPLICAS)
                .flatMap(replicas -> home.state()
                        .findNumber(Role.GATEWAY.portSetting(1))
                        .map(port -> new Shape(
                                port,
                                replicas,
                                home.state().find(REDIS_MODE).orElse("").equals("cluster"),
                                home.state().find(KAFKA_MODE).orElse("").equals("cluster"))));
    }
}
