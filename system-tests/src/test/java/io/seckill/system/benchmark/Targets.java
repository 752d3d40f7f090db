package io.seckill.system.benchmark;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;

/** Prints each figure beside its target, and fails at the end for those that miss. */
final class Targets {
    static final int RUNS = 3;

    private final SoftAssertions all = new SoftAssertions();

    void atLeast(String name, double figure, double target) {
        System.out.printf("%s: %.2f (at least %.2f)%n", name, figure, target);
        all.assertThat(figure).as(name).isGreaterThanOrEqualTo(target);
    }

    void atMost(String name, double figure, double target) {
        System.out.printf("%s: %.2f (at most %.2f)%n", name, figure, target);
        all.assertThat(figure).as(name).isLessThanOrEqualTo(target);
    }

    void assertAll() {
        all.assertAll();
    }

    static double median(DoubleSupplier run) {
        return median(Stream.generate(run::getAsDouble).limit(RUNS).toList(), Double::doubleValue);
    }

    static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }
}
