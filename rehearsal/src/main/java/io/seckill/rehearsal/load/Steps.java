package io.seckill.rehearsal.load;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** When each step of the buyers' way was taken, how often, and how quickly it was answered. */
public final class Steps {
    /** The seconds are those of its first and its last answer. A request that was sent again counts again. */
    public record Figures(String step, long requests, double fromSecond, double toSecond, Timeline.Latency latency) {}

    private static final class Answers {
        final Histogram micros = new Histogram(3);
        final long firstNanos = System.nanoTime();
        long lastNanos;
    }

    private final Map<Step, Answers> byStep = new EnumMap<>(Step.class);
    private final long beganNanos;

    Steps(long beganNanos) {
        this.beganNanos = beganNanos;
    }

    void record(Step step, long sinceNanos) {
        Answers answers = byStep.computeIfAbsent(step, first -> new Answers());
        answers.lastNanos = System.nanoTime();
        answers.micros.recordValue(TimeUnit.NANOSECONDS.toMicros(Math.max(0, answers.lastNanos - sinceNanos)));
    }

    List<Figures> figures() {
        List<Figures> figures = new ArrayList<>();
        byStep.forEach((step, answers) -> figures.add(new Figures(
                step.name().toLowerCase(Locale.ROOT),
                answers.micros.getTotalCount(),
                second(answers.firstNanos),
                second(answers.lastNanos),
                Timeline.Latency.of(answers.micros))));
        return figures;
    }

    private double second(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(nanos - beganNanos) / 1e3;
    }
}
