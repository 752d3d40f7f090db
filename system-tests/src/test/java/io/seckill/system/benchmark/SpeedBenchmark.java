package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two figures of a drop: how fast winners become rows in MySQL, and how fast everyone else is told no. */
class SpeedBenchmark {
    private static final int WARM_UP_RUNS = 4;
    private static final int RUNS = 3;

    private static Stack stack;
    private static Wrk wrk;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        stack = Stack.forBenchmark("");
        wrk = new Wrk(stack.api, folder, 1_000_000, n -> "buyer-" + n);
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void ordersStored() {
        assertThat(median("orders stored/s", this::storeOrders)).isGreaterThanOrEqualTo(1_500);
    }

    @Test
    void soldOutAnswers() {
        assertThat(median("sold-out answers/s", this::refuseLosers)).isGreaterThanOrEqualTo(20_000);
    }

    /** From the first request until the last order awaits payment, so a backlog counts against the figure. */
    private double storeOrders() {
        String sale = stack.api.sale("'paymentSeconds': 86400", 1_000_000);
        long started = System.nanoTime();
        Wrk.Run run = wrk.buy(sale, 30);
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.orderCount(sale, "AWAITING_PAYMENT") >= run.requests() - run.refused());
        double seconds = (System.nanoTime() - started) / 1e9;
        System.out.printf(
                "  %.0f answers/s, %d refused, p99 %.1f ms, all stored %.1f s later%n",
                run.perSecond(), run.refused(), run.p99Millis(), seconds - run.seconds());
        return (run.requests() - run.refused()) / seconds;
    }

    private double refuseLosers() {
        String sale = stack.api.sale("'paymentSeconds': 86400", 1);
        stack.api.buyPatiently(sale, "winner", "k", "");
        double before = stack.counter("GATEWAY", "seckill_shield_refusals_total");
        Wrk.Run run = wrk.buy(sale, 10);
        assertThat(run.refused()).isEqualTo(run.requests());
        double fromMemory = stack.counter("GATEWAY", "seckill_shield_refusals_total") - before;
        assertThat(fromMemory).as("SOLD_OUT answers from the shield").isGreaterThan(0.9 * run.requests());
        System.out.printf("  %.0f answers/s, p99 %.1f ms%n", run.perSecond(), run.p99Millis());
        return run.perSecond();
    }

    private static double median(String name, DoubleSupplier run) {
        System.out.printf("%s: %d runs to warm up, then %d that count%n", name, WARM_UP_RUNS, RUNS);
        double[] figures = DoubleStream.generate(run).limit(WARM_UP_RUNS + RUNS).toArray();
        figures = Arrays.stream(figures).skip(WARM_UP_RUNS).sorted().toArray();
        System.out.printf(
                "%s: median %.0f, from %.0f to %.0f%n", name, figures[RUNS / 2], figures[0], figures[RUNS - 1]);
        return figures[RUNS / 2];
    }
}
