package io.seckill.system.benchmark;

import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JWSAlgorithm;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product in turn with release 0.1.0, and with the baselines. Each figure is the median of three warm runs. */
class SpeedBenchmark {
    private static final int RUNS = 3;
    private static final int WARM_UP_ROUNDS = 3;
    private static final String RELEASE_0_1_0 = "d821bcc";
    private static final int UNITS = 3_000;
    private static final int BUYERS = 20_000;

    /** In one run, since no buyer may ask twice: 10 s of 200,000 refusals a second. */
    private static final int MOST_REQUESTS = 2_000_000;

    /** wrk does not count the answers that are under way when it stops. */
    private static final int JUST_ENOUGH = UNITS + 200;
    /** Above this, the tutorial baseline is quicker than the application that it stands for, and fixed targets apply. */
    private static final double TUTORIALS_MOST = 450;

    private record Figures(
            double ordersPerSecond, double refusalsPerSecond, double refusalP99Millis, double dropSeconds) {}

    private final SoftAssertions targets = new SoftAssertions();

    @Test
    void eachStepAgainstTheRelease(@TempDir Path folder) throws Exception {
        Path release = Releases.build(RELEASE_0_1_0);
        try (IdentityProvider login = new IdentityProvider()) {
            Map<JWSAlgorithm, List<String>> seen = Stream.of(JWSAlgorithm.RS256, JWSAlgorithm.ES256)
                    .collect(Collectors.toMap(
                            algorithm -> algorithm, algorithm -> login.tokens(algorithm, StepLoad.SEEN_TOKENS)));
            try (StepLoad before = new StepLoad("0.1.0", release, login, seen, folder);
                    StepLoad now = new StepLoad("now", Launcher.ROOT, login, seen, folder)) {
                compareSteps(before, now);
            }
        }
        targets.assertAll();
    }

    private void compareSteps(StepLoad before, StepLoad now) throws IOException {
        record Rates(double before, double now) {}
        Map<Step, List<Rates>> rounds = new EnumMap<>(Step.class);
        for (int round = -WARM_UP_ROUNDS; round < RUNS; round++) {
            System.out.println(round < 0 ? "Warming up" : "Round " + (round + 1));
            for (Step step : Step.values()) {
                Rates rates = new Rates(before.run(step), now.run(step));
                if (round >= 0) {
                    rounds.computeIfAbsent(step, first -> new ArrayList<>()).add(rates);
                }
            }
        }
        rounds.forEach((step, rates) -> atLeast(
                "%s, %.0f/s and in 0.1.0 %.0f/s"
                        .formatted(step.title, median(rates, Rates::now), median(rates, Rates::before)),
                median(rates, round -> round.now() / round.before()),
                step.target));
    }

    @Test
    void againstTheBaselines(@TempDir Path folder) throws IOException {
        Observers observers = new Observers();
        Stack stack = Stack.asInProduction(observers.tracesUrl());
        try (observers) {
            observers.scrape(stack);
            Instant start = Instant.now().plus(Duration.ofMinutes(4));
            String first = stack.api.sale("'paymentSeconds': 86400, 'startsAt': '" + start + "'", Contender.PLENTY);
            Wrk wrk = new Wrk(stack.api, folder, MOST_REQUESTS, n -> "buyer-" + n);
            Product product = new Product(stack, wrk);
            await().atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> Instant.now().isAfter(start));
            System.out.println("Seckill, the first 5 s of a sale");
            double cold = product.storeAll(first, url -> wrk.forSeconds(url, 5));
            Figures ours = measure(
                    "Seckill",
                    product,
                    () -> product.storeAll(product.newSale(Contender.PLENTY), url -> wrk.forSeconds(url, 60)));
            atLeast("first 5 s / warm throughput", cold / ours.ordersPerSecond(), 0.7);
            scaleAndOverload(product, ours.ordersPerSecond());
            observers.finish();
            stack.launcher.run("stop", "gateway", "seckill", "stock", "order", "kafka");
            compare(ours, stack, wrk);
        } finally {
            stack.close();
        }
        targets.assertAll();
    }

    private void scaleAndOverload(Product product, double peak) {
        System.out.println("Seckill, a drop and one ten times its size");
        double small = median(() -> product.costOfDrop(UNITS, BUYERS));
        atMost(
                "cost per unit, large drop / small drop",
                median(() -> product.costOfDrop(10 * UNITS, 10 * BUYERS)) / small,
                1.2);
        System.out.println("Seckill, three times the load");
        List<Wrk.Run> floods = new ArrayList<>();
        atLeast(
                "goodput under overload / peak",
                median(() -> product.storeAll(product.newSale(Contender.PLENTY), url -> {
                            floods.add(product.flood(url, 3 * peak));
                            return floods.get(floods.size() - 1);
                        }))
                        / peak,
                0.8);
        atLeast("overload / peak", median(floods, Wrk.Run::perSecond) / peak, 2.8);
        atMost("median answer under overload, which is a refusal, in ms", median(floods, Wrk.Run::p50Millis), 100);
    }

    private void compare(Figures ours, Stack stack, Wrk wrk) throws IOException {
        Figures tutorial;
        try (Baseline baseline = new Baseline("tutorial", stack, wrk)) {
            // Under steady load its consumer starves, so it gets a short burst and then the cores to itself.
            tutorial = measure("tutorial", baseline, () -> UNITS / baseline.drop(UNITS, JUST_ENOUGH));
        }
        try (Baseline baseline = new Baseline("synchronous", stack, wrk)) {
            Figures synchronous = measure("synchronous", baseline, () -> baseline.storeFor(10));
            System.out.printf("orders/s / synchronous: %.1f%n", ours.ordersPerSecond() / synchronous.ordersPerSecond());
        }
        try (Baseline ceiling = new Baseline("ceiling", stack, wrk)) {
            System.out.println("ceiling");
            ceiling.refuseFor(15);
            double refusals = median(() -> ceiling.refuseFor(5).perSecond());
            System.out.printf("ceiling: %.0f sold-out answers/s%n", refusals);
            atLeast("sold-out answers / ceiling", ours.refusalsPerSecond() / refusals, 0.7);
        }
        atMost("sold-out p99 in ms", ours.refusalP99Millis(), 15);
        boolean fixed = tutorial.ordersPerSecond() > TUTORIALS_MOST;
        atLeast(
                "orders/s / tutorial",
                ours.ordersPerSecond() / tutorial.ordersPerSecond(),
                fixed ? 3_700 / tutorial.ordersPerSecond() : 10);
        atMost(
                "drop time / tutorial",
                ours.dropSeconds() / tutorial.dropSeconds(),
                fixed ? 2.4 / tutorial.dropSeconds() : 0.2);
    }

    private static Figures measure(String name, Contender contender, DoubleSupplier store) {
        System.out.println(name + ", warming up");
        contender.storeFor(30);
        contender.drop(UNITS, JUST_ENOUGH);
        contender.refuseFor(10);
        System.out.println(name);
        double orders = median(store);
        List<Wrk.Run> refusals =
                Stream.generate(() -> contender.refuseFor(5)).limit(RUNS).toList();
        Figures figures = new Figures(
                orders,
                median(refusals, Wrk.Run::perSecond),
                median(refusals, Wrk.Run::p99Millis),
                median(() -> contender.drop(UNITS, BUYERS)));
        System.out.printf(
                "%s: %.0f orders/s, %.0f sold-out answers/s, drop stored in %.2f s%n",
                name, orders, figures.refusalsPerSecond(), figures.dropSeconds());
        return figures;
    }

    private void atLeast(String name, double figure, double target) {
        System.out.printf("%s: %.2f (at least %.2f)%n", name, figure, target);
        targets.assertThat(figure).as(name).isGreaterThanOrEqualTo(target);
    }

    private void atMost(String name, double figure, double target) {
        System.out.printf("%s: %.2f (at most %.2f)%n", name, figure, target);
        targets.assertThat(figure).as(name).isLessThanOrEqualTo(target);
    }

    private static double median(DoubleSupplier run) {
        return median(Stream.generate(run::getAsDouble).limit(RUNS).toList(), Double::doubleValue);
    }

    private static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[RUNS / 2];
    }
}
