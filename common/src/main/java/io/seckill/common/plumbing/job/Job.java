package io.seckill.common.plumbing.job;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Work that outlives a crash and a restore, since the rows that it is about say whether it is done. {@link Jobs} runs every
 * bean of this type.
 *
 * @param name starts a sentence, such as "Voiding orders", and is a label in the metrics
 * @param unfinished a cheap query for what needs a step, in a column named {@code subject}. It may use {@code :now}
 * @param every how often the query is asked
 * @param atOnce how many subjects a copy works on side by side
 * @param gauge the metric that counts the query's rows, if any
 */
public record Job(
        String name,
        String unfinished,
        Step step,
        Duration every,
        int atOnce,
        @Nullable String gauge) {
    /** It is taken again for as long as the query finds its subject, and must do no harm to one that is finished. */
    public interface Step {
        void take(Claim claim) throws InterruptedException;
    }

    public static Job of(String name, String unfinished, Step step) {
        return new Job(name, unfinished, step, Duration.ofMillis(500), 1, null);
    }

    /** Work that is never finished. */
    public static Job sweep(String name, Duration every, Runnable work) {
        return of(name, "SELECT '' AS subject", claim -> work.run()).every(every);
    }

    public Job every(Duration interval) {
        return new Job(name, unfinished, step, interval, atOnce, gauge);
    }

    public Job atOnce(int subjects) {
        return new Job(name, unfinished, step, every, subjects, gauge);
    }

    public Job countedAs(String metric) {
        return new Job(name, unfinished, step, every, atOnce, metric);
    }
}
