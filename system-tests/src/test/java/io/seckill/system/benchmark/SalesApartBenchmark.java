package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** P11: what a sale with 1,000,000 orders does to a small one. Each figure is the median of three. */
class SalesApartBenchmark {
    private static final int SECONDS = 8;
    private static final int BUYERS = 100_000;

    private final Stack stack = Stack.forBenchmark("-Xmx256m -Xms256m");
    private final Api api = stack.api;
    private Wrk wrk;

    @AfterEach
    void stop() {
        stack.close();
    }

    @Test
    void anotherSaleHardlyNoticesARebuildOrAClosing(@TempDir Path folder) throws IOException {
        wrk = new Wrk(api, folder, BUYERS, n -> "buyer-" + n);
        for (int round = 0; round < 4; round++) {
            wrk.forSeconds(purchases(api.sale("", BUYERS)), 10);
        }
        String small = api.sale("", 1_000);
        wrk.crowd(purchases(small), 16, 900, List.of());
        String large = LargeSales.withOrders(stack, 1_000_000, 0);
        p99(() -> {});
        double usualP99 = median("p99 in ms, alone", () -> p99(() -> {}));
        double usualRebuild = median("rebuild in s, alone", () -> rebuildSeconds(small));

        long generation = generation(large);
        long started = System.nanoTime();
        startRebuild(large);
        double p99 = median("p99 in ms, beside a rebuild", () -> p99(() -> {}));
        double rebuild = median("rebuild in s, beside a rebuild", () -> rebuildSeconds(small));
        assertThat(generation(large))
                .as("the large rebuild has lasted all that time")
                .isEqualTo(generation);
        System.out.printf(
                "the large rebuild has loaded %d orders in %.0f s%n",
                stack.redis.hlen(claims(large, generation + 1)), (System.nanoTime() - started) / 1e9);
        await().atMost(Duration.ofMinutes(10)).until(() -> generation(large) > generation);

        // A closing is over in a moment, so one run has it, and the small rebuild that starts with it.

        AtomicReference<Double> rebuildInClosing = new AtomicReference<>();
        double p99InClosing = p99(() -> {
            api.change("/sales/" + large + "/close", "");
            rebuildInClosing.set(rebuildSeconds(small));
            api.close(large);
        });

        System.out.printf("beside a closing: p99 %.1f ms, rebuild %.2f s%n", p99InClosing, rebuildInClosing.get());
        assertThat(List.of(
                        p99 / usualP99,
                        p99InClosing / usualP99,
                        rebuild / usualRebuild,
                        rebuildInClosing.get() / usualRebuild))
                .allMatch(ratio -> ratio <= 2);
    }

    /** Of about 500 purchases a second in a new sale. */
    private double p99(Runnable meanwhile) {
        String sale = api.sale("", BUYERS);
        CompletableFuture<Void> work =
                CompletableFuture.runAsync(meanwhile, CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
        Wrk.Run run = wrk.paced(purchases(sale), SECONDS, 32, 50);
        assertThat(work).as("what was to happen during the run").isCompleted();
        assertThat(run.refused()).isZero();
        return run.p99Millis();
    }

    private double rebuildSeconds(String sale) {
        long before = generation(sale);
        long started = System.nanoTime();
        api.change("/sales/" + sale + "/rebuild", "");
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(20)).until(() -> generation(sale) > before);
        return (System.nanoTime() - started) / 1e9;
    }

    /** Returns once it is filling Redis. */
    private void startRebuild(String sale) {
        String claims = claims(sale, generation(sale) + 1);
        api.change("/sales/" + sale + "/rebuild", "");
        await().atMost(Stack.PATIENCE).until(() -> stack.redis.exists(claims) == 1);
    }

    private static String claims(String sale, long generation) {
        return "seckill:{" + sale + "}:0:g" + generation + ":claims";
    }

    private long generation(String sale) {
        return Long.parseLong(stack.redis.hget("seckill:{" + sale + "}:0:head", "generation"));
    }

    private String purchases(String sale) {
        return api.url("/api/v1/sales/" + sale + "/purchases");
    }

    private static double median(String what, DoubleSupplier measure) {
        double[] figures = DoubleStream.generate(measure).limit(3).sorted().toArray();
        System.out.printf("%s: %s%n", what, Arrays.toString(figures));
        return figures[1];
    }
}
