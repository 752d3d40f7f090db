package io.seckill.stock.report;

import io.seckill.common.wire.report.Tally;
import io.seckill.stock.answer.Answers;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.LongStream;

/** What happened in each step of so many seconds. No step is left out between the first and the last. */
record Series(long seconds, List<Point> items) {
    static final String JOINED = "joined";

    private static final int MOST_POINTS = 1_000;

    /** Each divides the next, and from a day on they double. So what was counted in shorter steps fits into longer ones. */
    private static final List<Long> STEPS =
            List.of(1L, 2L, 10L, 30L, 60L, 120L, 600L, 1_800L, 3_600L, 21_600L, 86_400L);

    record Point(Instant time, long requests, long joined, long ordered, long paid, Map<String, Long> refusals) {
        static Point of(long epochSecond, Map<String, Long> counts) {
            Map<String, Long> answers = new HashMap<>(counts);
            List.of(JOINED, Tally.ORDERED, Tally.PAID).forEach(answers::remove);
            return new Point(
                    Instant.ofEpochSecond(epochSecond),
                    answers.values().stream().mapToLong(Long::longValue).sum(),
                    counts.getOrDefault(JOINED, 0L),
                    counts.getOrDefault(Tally.ORDERED, 0L),
                    counts.getOrDefault(Tally.PAID, 0L),
                    Answers.refusalsAmong(answers));
        }
    }

    /** The shortest with which so many seconds fit, wherever they begin. */
    static long stepFor(long seconds) {
        return LongStream.concat(
                        STEPS.stream().mapToLong(Long::longValue),
                        LongStream.iterate(STEPS.get(STEPS.size() - 1), step -> 2 * step))
                .filter(step -> seconds / step + 2 <= MOST_POINTS)
                .findFirst()
                .orElseThrow();
    }

    /** From the first tally to the last. They were counted in steps of at most {@code leastStep}. */
    static Series of(List<Tally> tallies, long leastStep) {
        if (tallies.isEmpty()) {
            return new Series(leastStep, List.of());
        }
        LongSummaryStatistics range =
                tallies.stream().mapToLong(Tally::epochSecond).summaryStatistics();
        long step = Math.max(leastStep, stepFor(range.getMax() - range.getMin()));
        return between(tallies, range.getMin(), range.getMax() + 1, step);
    }

    static Series between(List<Tally> tallies, long from, long to, long step) {
        Map<Long, Map<String, Long>> counts = new HashMap<>();
        for (Tally tally : tallies) {
            counts.computeIfAbsent(tally.epochSecond() / step, unused -> new HashMap<>())
                    .merge(tally.name(), tally.times(), Long::sum);
        }
        return new Series(
                step,
                LongStream.rangeClosed(from / step, (to - 1) / step)
                        .mapToObj(n -> Point.of(n * step, counts.getOrDefault(n, Map.of())))
                        .toList());
    }
}
