package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Something that sells, and the three measurements that it is compared by. */
abstract class Contender {
    static final int PLENTY = 1_000_000;

    final Wrk wrk;

    Contender(Wrk wrk) {
        this.wrk = wrk;
    }

    abstract String newSale(int stock);

    abstract String purchaseUrl(String sale);

    abstract long storedOrders(String sale);

    /** Orders that reach MySQL while the load runs, per second. */
    double storeFor(int seconds) {
        String sale = newSale(PLENTY);
        Wrk.Run run = wrk.forSeconds(purchaseUrl(sale), seconds);
        long stored = storedOrders(sale);
        System.out.printf(
                "  %.0f accepted/s, %.0f stored/s, p99 %.0f ms, %d not stored yet%n",
                run.accepted() / run.seconds(),
                stored / run.seconds(),
                run.p99Millis(),
                Math.max(0, run.accepted() - stored));
        return stored / run.seconds();
    }

    Wrk.Run refuseFor(int seconds) {
        Wrk.Run run = wrk.forSeconds(purchaseUrl(newSale(1)), seconds);
        assertThat(run.accepted()).isLessThanOrEqualTo(1);
        System.out.printf("  %.0f sold-out answers/s, p99 %.1f ms%n", run.perSecond(), run.p99Millis());
        return run;
    }

    /** The seconds from the first request to the last stored order. */
    double drop(int units, int buyers) {
        return drop(newSale(units), units, buyers);
    }

    double drop(String sale, int units, int buyers) {
        long began = System.nanoTime();
        CompletableFuture<Wrk.Run> crowd = CompletableFuture.supplyAsync(
                () -> wrk.crowd(purchaseUrl(sale), 50, buyers, List.of()), task -> new Thread(task).start());
        awaitStored(sale, units, Duration.ofMillis(units / 60));
        double seconds = (System.nanoTime() - began) / 1e9;
        assertThat(crowd.join().accepted()).isEqualTo(units);
        assertThat(storedOrders(sale)).isEqualTo(units);
        System.out.printf("  %d units stored after %.2f s%n", units, seconds);
        return seconds;
    }

    void awaitStored(String sale, long orders, Duration interval) {
        await().atMost(Stack.PATIENCE).pollInterval(interval).until(() -> storedOrders(sale) >= orders);
    }
}
