package io.seckill.engine.admission;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.sale.Lease;
import io.seckill.engine.sale.StateScript;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.TestRedis;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Holds the script, on real Redis, against the rules written down as plainly as they can be. */
class AdmissionModelTest {
    record Step(String buyer, String key, int item, int quantity, boolean endsSale) {
        String sku() {
            return Character.toString('a' + item);
        }
    }

    @Provide
    Arbitrary<List<Step>> steps() {
        return Combinators.combine(
                        Arbitraries.of("ann", "Ann", "ann ", "1:ann", "0", "安"),
                        Arbitraries.of("1", "2", "3"),
                        Arbitraries.integers().between(0, 2),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.frequency(Tuple.of(60, false), Tuple.of(1, true)))
                .as(Step::new)
                .list()
                .ofMinSize(10)
                .ofMaxSize(50);
    }

    @Property(tries = 120, seed = "20270301")
    void everyAnswerIsTheModels(
            @ForAll("steps") List<Step> steps,
            @ForAll @IntRange(min = 1, max = 5) int limit,
            @ForAll @Size(3) List<@IntRange(max = 7) Integer> stocks) {
        LoadedSale sale = TestRedis.open(
                limit, stocks.stream().mapToInt(Integer::intValue).toArray());
        List<Step> won = new ArrayList<>();
        boolean ended = false;

        for (Step step : steps) {
            if (step.endsSale()) {
                TestRedis.end(sale);
                ended = true;
            }
            String expected = model(step, won, ended, limit, stocks.get(step.item()));
            assertThat(TestBuyer.word(TestBuyer.ask(sale, step.buyer(), step.key(), step.sku(), step.quantity())))
                    .as("%s", step)
                    .isEqualTo(expected);
            if (expected.equals("ADMITTED")) {
                won.add(step);
            }
        }

        StateScript.Snapshot end =
                new StateScript(TestRedis.STORE).read(sale, 0, 100).block();
        assertThat(end.left())
                .isEqualTo(IntStream.range(0, 3)
                        .mapToObj(item -> stocks.get(item) - units(won, step -> step.item() == item))
                        .toList());
        assertThat(end.fingerprints())
                .isEqualTo(won.stream()
                        .map(Step::buyer)
                        .distinct()
                        .map(Lease::fingerprint)
                        .toList());
        assertThat(TestRedis.REDIS.opsForZSet().size(sale.keys().outbox())).isEqualTo(won.size());
    }

    private static String model(Step step, List<Step> won, boolean ended, int limit, int stock) {
        for (Step earlier : won) {
            if (earlier.buyer().equals(step.buyer()) && earlier.key().equals(step.key())) {
                return earlier.item() == step.item() && earlier.quantity() == step.quantity() ? "REPLAY" : "KEY_REUSED";
            }
        }
        int left = stock - units(won, earlier -> earlier.item() == step.item());
        if (ended) {
            return "ENDED";
        } else if (units(won, earlier -> earlier.buyer().equals(step.buyer())) + step.quantity() > limit) {
            return "LIMIT_REACHED";
        } else if (left == 0) {
            return "SOLD_OUT";
        }
        return left < step.quantity() ? "NOT_ENOUGH_STOCK" : "ADMITTED";
    }

    private static int units(List<Step> won, Predicate<Step> which) {
        return won.stream().filter(which).mapToInt(Step::quantity).sum();
    }
}
