package io.seckill.rehearsal.load;

import io.seckill.rehearsal.verdict.Answer;
import java.time.Duration;
import java.util.List;

/**
 * What the driver saw. {@code answers} has one entry for each buyer who asked, and {@code requests} includes the
 * retries.
 */
public record Measurements(List<Answer> answers, long requests, Duration elapsed, Duration p50, Duration p99) {
    public long retries() {
        return requests - answers.size();
    }

    public double requestsPerSecond() {
        return requests * 1e9 / elapsed.toNanos();
    }
}
