package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.drill.Checker;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which faults a run has: {@code -Dfaults=} {@code short} (the default), {@code all}, {@code random}, or patterns for their names, with commas between them. */
final class Faults {
    static final long SEED = Long.getLong("faults.seed", 20270301);

    private static final String CHOICE = System.getProperty("faults", "short");
    private static final int RANDOM_PER_STACK = 150;
    private static final int RANDOM_PER_SALE = 10;
    private static final int SHARDS = 16;
    private static final String SHORT = """
            kill -9 seckill . 1 shard
            kill -9 kafka . 1 shard
            old snapshot.* 1 shard
            failover.* shards""";
    private static final List<Pattern> PATTERNS = Pattern.compile("\\s*[,\n]\\s*")
            .splitAsStream(
                    switch (CHOICE) {
                        case "short" -> SHORT;
                        case "all", "random" -> ".";
                        default -> CHOICE;
                    })
            .map(Pattern::compile)
            .toList();
    private static final Pattern WITH_LINE = Pattern.compile(
            "kill -9 (seckill|redis)|in Redis, not sent|not in Redis|half loaded|past its lock|Redis emptied|restored|cut, seckill to|slowed, seckill to|(redis|seckill) jumping");

    private static final Pattern WITH_CAMPAIGN =
            Pattern.compile("kill -9 (seckill|stock|redis)|Redis emptied|restored|failover|slots moved");

    private static final Pattern WITH_PROVIDERS = Pattern.compile(
            "kill -9 (gateway|order|kafka|mysql)|order frozen|(orders database|both databases) restored");

    private Faults() {}

    /** A pattern may have no match on one kind of stack, but one with none on either is mistyped. */
    static Stream<Drill.Plan> chosen(boolean cluster) {
        List<Drill.Plan> all = Stream.concat(plans(false), plans(true)).toList();
        for (Pattern pattern : PATTERNS) {
            assertThat(all.stream().anyMatch(plan -> matches(pattern, plan)))
                    .as("a fault matches '%s'", pattern)
                    .isTrue();
        }
        return plans(cluster).filter(plan -> PATTERNS.stream().anyMatch(pattern -> matches(pattern, plan)));
    }

    private static boolean matches(Pattern pattern, Drill.Plan plan) {
        return pattern.matcher(plan.toString()).find();
    }

    private static Stream<Drill.Plan> plans(boolean cluster) {
        List<List<Fault>> kinds = List.of(
                ProcessFaults.kills(),
                ProcessFaults.crashes(),
                ProcessFaults.freezes(),
                RedisFaults.wipes(),
                KafkaFaults.all(),
                MySqlFaults.all(),
                MySqlFaults.restores(),
                cluster ? List.of(KafkaFaults.leaderKilled()) : NetworkFaults.all(),
                cluster ? RedisFaults.ofACluster() : List.of(RedisFaults.oldSnapshot()),
                cluster ? ClockFaults.ofServices() : ClockFaults.all());
        if (!cluster) {
            kinds = Stream.concat(
                            kinds.stream(),
                            Stream.of(NetworkFaults.inTurn(), DiskFaults.all(), List.of(MySqlFaults.failover())))
                    .toList();
        }
        if (CHOICE.equals("random")) {
            return random(kinds, cluster);
        }
        List<Fault> quick = kinds.stream().flatMap(List::stream).toList();
        Stream<Fault> all = cluster
                ? Stream.concat(RedisFaults.ofACluster().stream(), Stream.of(KafkaFaults.leaderKilled()))
                : Stream.concat(
                        quick.stream(),
                        Stream.of(
                                ProcessFaults.killAll(),
                                ProcessFaults.away("kafka", 60),
                                ProcessFaults.away("mysql", 60),
                                ProcessFaults.rollingRestart()));
        Stream<Fault> inLine = cluster
                ? Stream.empty()
                : Stream.concat(
                        ProcessFaults.crashesInALine().stream(),
                        quick.stream()
                                .filter(fault -> WITH_LINE.matcher(fault.name()).find()));
        Stream<Fault> inCampaign = Stream.concat(
                cluster ? Stream.empty() : ProcessFaults.inACampaign().stream(),
                (cluster ? RedisFaults.ofACluster() : quick)
                        .stream()
                                .filter(fault ->
                                        WITH_CAMPAIGN.matcher(fault.name()).find()));
        Stream<Fault> atProviders = cluster
                ? Stream.empty()
                : Stream.concat(
                        ProcessFaults.atProviders().stream(),
                        quick.stream()
                                .filter(fault ->
                                        WITH_PROVIDERS.matcher(fault.name()).find()));
        return Stream.of(
                        all.map(fault ->
                                new Drill.Plan(cluster || needsShards(fault) ? SHARDS : 1, false, List.of(fault))),
                        inLine.map(fault -> new Drill.Plan(1, true, List.of(fault))),
                        inCampaign.map(fault ->
                                new Drill.Plan(cluster ? SHARDS : 1, Drill.Plan.Kind.CAMPAIGN, List.of(fault))),
                        atProviders.map(fault -> new Drill.Plan(1, Drill.Plan.Kind.PROVIDERS, List.of(fault))))
                .flatMap(plans -> plans);
    }

    /**
     * A kind of fault is drawn, and then one of that kind. Every other sale loses no Redis data, so that it is checked with
     * no exception allowed. Half of each sort have a line.
     */
    private static Stream<Drill.Plan> random(List<List<Fault>> kinds, boolean cluster) {
        Random random = new Random(SEED + (cluster ? 1 : 0));
        return IntStream.range(0, RANDOM_PER_STACK / RANDOM_PER_SALE).mapToObj(sale -> {
            boolean withLine = sale % 4 < 2;
            List<List<Fault>> ofSale = withLine
                    ? Stream.concat(kinds.stream(), Stream.of(ProcessFaults.crashesInALine()))
                            .toList()
                    : kinds;
            List<Fault> faults = Stream.generate(() -> ofSale.get(random.nextInt(ofSale.size())))
                    .map(kind -> kind.get(random.nextInt(kind.size())))
                    .filter(fault ->
                            (sale % 2 == 0 || fault.loss() == Checker.Loss.NONE) && !(withLine && needsShards(fault)))
                    .limit(RANDOM_PER_SALE)
                    .toList();
            return new Drill.Plan(
                    !withLine && (cluster || faults.stream().anyMatch(Faults::needsShards)) ? SHARDS : 1,
                    withLine,
                    faults);
        });
    }

    private static boolean needsShards(Fault fault) {
        return fault.name().contains("transfer");
    }
}
