package io.seckill.engine.loaded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActiveSalesTest {
    private final AtomicLong nanos = new AtomicLong();
    private final ActiveSales active = new ActiveSales(nanos::get);
    private final ActiveSales.Turns everySecond = active.turns(1_000);

    @Test
    void aFewSalesAreAllLookedAtInEveryRun() {
        assertThat(run(20)).hasSize(20);
        assertThat(run(20)).hasSize(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1_000, 10_000})
    void eachOfManyQuietSalesHasOneTurnInThirtySeconds(int sales) {
        assertThat(IntStream.range(0, 30).mapToObj(second -> run(sales)).flatMap(List::stream))
                .hasSize(sales)
                .doesNotHaveDuplicates();
    }

    @Test
    void aMarkedSaleIsInEveryRunUntilItHasBeenQuietForAWhile() {
        active.mark("sale-7");
        assertThat(turnsOfSale7(10)).isEqualTo(10);
        active.mark("sale-7");
        assertThat(turnsOfSale7(14)).isEqualTo(14);

        turnsOfSale7(2);
        assertThat(turnsOfSale7(30)).isOne();
    }

    @Test
    void whileManySalesAreComparedTheSweeperLeavesOutTheQuietOnes() {
        ActiveSales.Turns sweeper = active.turnsUnlessCompared(1_000);
        active.setCompared(true);
        active.mark("sale-7");
        assertThat(run(sweeper, 1_000)).containsExactly("sale-7");
        assertThat(run(sweeper, 20)).hasSize(20);
        assertThat(run(1_000)).hasSizeGreaterThan(1);

        active.setCompared(false);
        assertThat(IntStream.range(0, 30)
                        .mapToObj(second -> run(sweeper, 1_000))
                        .flatMap(List::stream)
                        .distinct())
                .hasSize(1_000);
    }

    private long turnsOfSale7(int seconds) {
        return IntStream.range(0, seconds)
                .filter(second -> run(1_000).contains("sale-7"))
                .count();
    }

    private List<String> run(int sales) {
        return run(everySecond, sales);
    }

    private List<String> run(ActiveSales.Turns turns, int sales) {
        nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
        return IntStream.range(0, sales)
                .mapToObj(n -> "sale-" + n)
                .filter(turns.next(sales))
                .toList();
    }
}
