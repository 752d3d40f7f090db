package io.seckill.system.fault;

import io.seckill.system.drill.Checker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which faults a run has: {@code -Dfaults=} {@code short} (the default), {@code all}, {@code random}, or part of a name. */
final class Faults {
    static final long SEED = Long.getLong("faults.seed", 20270301);

    private static final String CHOICE = System.getProperty("faults", "short");
    private static final int RANDOM_PER_STACK = 50;
    private static final int RANDOM_PER_SALE = 10;
    private static final Pattern SHORT = Pattern.compile(
            "Redis emptied|old snapshot|verdict not sent|given, not received|half loaded|past its lock|twice|poison|failover|slots moved");

    private Faults() {}

    /** The faults of each sale. */
    static Stream<List<Fault>> chosen(boolean cluster) {
        List<Fault> quick = Stream.of(
                        ProcessFaults.kills(),
                        ProcessFaults.crashes(),
                        ProcessFaults.freezes(),
                        RedisFaults.wipes(),
                        KafkaFaults.all(),
                        cluster ? RedisFaults.ofACluster() : List.of(RedisFaults.oldSnapshot()))
                .flatMap(List::stream)
                .toList();
        if (CHOICE.equals("random")) {
            return random(quick, new Random(SEED + (cluster ? 1 : 0)));
        }
        Stream<Fault> all = cluster
                ? RedisFaults.ofACluster().stream()
                : Stream.concat(
                        quick.stream(),
                        Stream.of(
                                ProcessFaults.killAll(),
                                ProcessFaults.away("kafka", 60),
                                ProcessFaults.away("mysql", 60),
                                ProcessFaults.rollingRestart()));
        return all.filter(fault -> CHOICE.equals("all")
                        || (CHOICE.equals("short") ? SHORT : Pattern.compile(CHOICE))
                                .matcher(fault.name())
                                .find())
                .map(List::of);
    }

    /** Every other sale loses no Redis data, so that it is checked with no exception allowed. */
    private static Stream<List<Fault>> random(List<Fault> quick, Random random) {
        List<Fault> any = Stream.concat(
                        quick.stream(),
                        Stream.of(
                                ProcessFaults.restartOne(),
                                ProcessFaults.away("kafka", 5),
                                ProcessFaults.away("mysql", 5)))
                .toList();
        return IntStream.range(0, RANDOM_PER_STACK / RANDOM_PER_SALE).mapToObj(sale -> {
            List<Fault> pool = any.stream()
                    .filter(fault -> sale % 2 == 0 || fault.loss() == Checker.Loss.NONE)
                    .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(pool, random);
            return List.copyOf(pool.subList(0, RANDOM_PER_SALE));
        });
    }

    static int shardsFor(List<Fault> faults, boolean cluster) {
        return cluster || faults.stream().anyMatch(fault -> fault.name().contains("transfer")) ? 16 : 1;
    }
}
