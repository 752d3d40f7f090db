package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;

/** Seckill itself, through its gateway. */
final class Product extends Contender {
    private static final int IN_FLIGHT_CAP = 1_000;
    private static final int OVERLOAD_PAUSE_MILLIS = 200;

    private final Stack stack;
    private final CpuTimes cpu;
    private String last;

    Product(Stack stack, Wrk wrk) {
        super(wrk);
        this.stack = stack;
        this.cpu = new CpuTimes(stack.launcher::process);
    }

    /** The sale before it is closed first, so that its backlog is gone. */
    @Override
    String newSale(int stock) {
        if (last != null) {
            stack.api.close(last);
        }
        last = stack.api.sale("'paymentSeconds': 86400", stock);
        return last;
    }

    @Override
    String purchaseUrl(String sale) {
        return stack.api.url("/api/v1/sales/" + sale + "/purchases");
    }

    @Override
    long storedOrders(String sale) {
        return stack.orderCount(sale, "AWAITING_PAYMENT");
    }

    /** Its time ends when the last order is stored, so a backlog counts against it. */
    double storeAll(String sale, Function<String, Wrk.Run> load) {
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = load.apply(purchaseUrl(sale));
        long ended = System.nanoTime();
        awaitStored(sale, run.accepted(), Duration.ofMillis(50));
        double drain = (System.nanoTime() - ended) / 1e9;
        Map<String, Long> cost = cpu.each(before, run.accepted());
        System.out.printf(
                "  %.0f requests/s, %.0f accepted/s, p50 %.0f ms, p99 %.0f ms, all stored %.1f s later; CPU us each: %s%n",
                run.perSecond(), run.accepted() / run.seconds(), run.p50Millis(), run.p99Millis(), drain, cost);
        return run.accepted() / (run.seconds() + drain);
    }

    /** The gateway holds as many connections as its cap, and the others ask five times a second. */
    Wrk.Run flood(String url, double requestsPerSecond) {
        return wrk.paced(
                url,
                15,
                IN_FLIGHT_CAP + (int) (requestsPerSecond * OVERLOAD_PAUSE_MILLIS / 1_000),
                OVERLOAD_PAUSE_MILLIS);
    }

    @Override
    Wrk.Run refuseFor(int seconds) {
        double shielded = stack.counter("GATEWAY", "seckill_shield_refusals_total");
        Map<String, Long> before = cpu.micros();
        Wrk.Run run = super.refuseFor(seconds);
        System.out.println("    CPU us each: " + cpu.each(before, run.requests()));
        assertThat(stack.counter("GATEWAY", "seckill_shield_refusals_total") - shielded)
                .as("SOLD_OUT answers from the shield")
                .isGreaterThan(0.9 * run.requests());
        return run;
    }

    /** The CPU time of all seven parts for each unit of a drop, in microseconds. */
    double costOfDrop(int units, int buyers) {
        String sale = newSale(units);
        long before = cpu.totalMicros();
        drop(sale, units, buyers);
        return (double) (cpu.totalMicros() - before) / units;
    }
}
