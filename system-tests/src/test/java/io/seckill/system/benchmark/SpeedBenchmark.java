package io.seckill.system.benchmark;

import static io.seckill.system.benchmark.Targets.RUNS;
import static io.seckill.system.benchmark.Targets.median;

import com.nimbusds.jose.JWSAlgorithm;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Releases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each step of a sale, and a whole drop, in turn with release 0.2.0. Each figure is the median of three warm rounds. With
 * {@code -Dagainst=COMMIT} it runs beside that commit instead, and each step must be as fast as there. With
 * {@code -Dsteps=PATTERN} it runs only those steps, and the drop only if that matches {@code DROP}.
 */
class SpeedBenchmark {
    private static final int WARM_UP_ROUNDS = 3;
    private static final String RELEASE_0_2_0 = "87d2dcf";
    private static final String EARLIER = System.getProperty("against", RELEASE_0_2_0);
    private static final Pattern CHOSEN = Pattern.compile(System.getProperty("steps", ".*"));
    private static final int DROP_BUYERS = 100_000;

    private record Figures(double before, double now) {}

    private final Targets targets = new Targets();

    @Test
    void eachStepAgainstTheRelease(@TempDir Path folder) throws Exception {
        Path release = Releases.build(EARLIER);
        try (IdentityProvider login = new IdentityProvider()) {
            Map<JWSAlgorithm, List<String>> seen = Stream.of(JWSAlgorithm.RS256, JWSAlgorithm.ES256)
                    .collect(Collectors.toMap(
                            algorithm -> algorithm, algorithm -> login.tokens(algorithm, StepLoad.SEEN_TOKENS)));
            try (StepLoad before = new StepLoad("before", release, login, seen, folder);
                    StepLoad now = new StepLoad("now", Launcher.ROOT, login, seen, folder)) {
                compareSteps(before, now);
                if (CHOSEN.matcher("DROP").matches()) {
                    compareDrops(before, now);
                }
            }
        }
        targets.assertAll();
    }

    private void compareSteps(StepLoad before, StepLoad now) throws IOException {

        List<Step> steps = Stream.of(Step.values())
                .filter(step -> CHOSEN.matcher(step.name()).matches())
                .toList();
        Map<Step, List<Figures>> rounds = new EnumMap<>(Step.class);
        for (int round = -WARM_UP_ROUNDS; round < RUNS; round++) {
            System.out.println(round < 0 ? "Warming up" : "Round " + (round + 1));
            for (Step step : steps) {
                Figures rates = new Figures(before.run(step), now.run(step));
                if (round >= 0) {
                    rounds.computeIfAbsent(step, first -> new ArrayList<>()).add(rates);
                }
            }
        }
        rounds.forEach((step, rates) -> targets.atLeast(
                "%s, %.0f/s and before %.0f/s"
                        .formatted(step.title, median(rates, Figures::now), median(rates, Figures::before)),
                median(rates, round -> round.now() / round.before()),
                target(step.target)));
        if (steps.containsAll(List.of(Step.ORDERS, Step.SHARDED_ORDERS))) {
            targets.atLeast(
                    "Orders with 200 items and 64 shards, against those with one of each",
                    median(rounds.get(Step.SHARDED_ORDERS), Figures::now)
                            / median(rounds.get(Step.ORDERS), Figures::now),
                    0.7);
        }
    }

    private void compareDrops(StepLoad before, StepLoad now) throws IOException {
        before.wholeDrop(DROP_BUYERS / 10);
        now.wholeDrop(DROP_BUYERS / 10);
        List<Figures> seconds = new ArrayList<>();
        for (int round = 0; round < RUNS; round++) {
            seconds.add(new Figures(before.wholeDrop(DROP_BUYERS), now.wholeDrop(DROP_BUYERS)));
        }
        targets.atMost(
                "A whole drop, %.1f s and before %.1f s"
                        .formatted(median(seconds, Figures::now), median(seconds, Figures::before)),
                median(seconds, round -> round.now() / round.before()),
                1);
    }

    private static double target(double timesTheRelease) {
        return EARLIER.equals(RELEASE_0_2_0) ? timesTheRelease : 1;
    }
}
