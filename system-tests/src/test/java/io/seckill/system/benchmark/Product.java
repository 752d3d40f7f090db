package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Seckill itself, through its gateway. */
final class Product extends Contender {
    private static final int IN_FLIGHT_CAP = 1_000;
    private static final int OVERLOAD_PAUSE_MILLIS = 200;

    private static final int OVERLOAD_SECONDS = 15;

    /** What a refusal is expected to take, when the connections for a load are counted. */
    private static final int REFUSAL_MILLIS = 30;

    record Flood(double requestsPerSecond, double storedPerSecond, double refusalMillis) {}

    private final Stack stack;
    private final CpuTimes cpu;
    private String last;

    Product(Stack stack, CpuTimes cpu, Wrk wrk) {
        super(wrk);
        this.stack = stack;
        this.cpu = cpu;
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
        awaitStored(sale, run.accepted(), Duration.ofMillis(200));
        double drain = (System.nanoTime() - ended) / 1e9;
        Map<String, Long> cost = cpu.each(before, run.accepted());
        System.out.printf(
                "  %.0f requests/s, %.0f accepted/s, p50 %.0f ms, p99 %.0f ms, all stored %.1f s later; CPU us each: %s%n",
                run.perSecond(), run.accepted() / run.seconds(), run.p50Millis(), run.p99Millis(), drain, cost);
        return run.accepted() / (run.seconds() + drain);
    }

    Arrivals arrivals(String url, int perSecond, int seconds) {
        return new Arrivals(stack.api, url, perSecond, seconds);
    }

    /**
     * The gateway holds as many connections as its cap, and the others ask five times a second. wrk cannot time the refusals
     * apart, so a few more buyers arrive beside it.
     */
    Flood flood(double requestsPerSecond) {
        String sale = newSale(PLENTY);
        int connections = IN_FLIGHT_CAP + (int) (requestsPerSecond * (OVERLOAD_PAUSE_MILLIS + REFUSAL_MILLIS) / 1_000);
        CompletableFuture<Arrivals> timed = CompletableFuture.supplyAsync(
                () -> arrivals(purchaseUrl(sale), 30, OVERLOAD_SECONDS), task -> new Thread(task).start());
        AtomicReference<Wrk.Run> load = new AtomicReference<>();
        double stored = storeAll(
                sale,
                url -> load.updateAndGet(none -> wrk.paced(url, OVERLOAD_SECONDS, connections, OVERLOAD_PAUSE_MILLIS)));
        return new Flood(load.get().perSecond(), stored, timed.join().percentileMillis(503, 50));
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
