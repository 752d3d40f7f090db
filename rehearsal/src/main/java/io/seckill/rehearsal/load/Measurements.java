package io.seckill.rehearsal.load;

import io.seckill.rehearsal.verdict.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the driver saw.
 *
 * @param answers by SKU, one for each buyer who asked
 * @param entryIds of a raffle's entries, by buyer
 * @param retries requests that were sent again because their outcome was unknown
 * @param pageReads visitors' reads of the sale's page, which a CDN would take, and which are not sent
 * @param bottleneck how the driver itself held the load back, or null if it did not
 */
public record Measurements(
        Map<String, List<Answer>> answers,
        Map<String, String> entryIds,
        long requests,
        long retries,
        long pageReads,
        Duration elapsed,
        Timeline.Latency latency,
        List<Timeline.Slice> slices,
        List<Steps.Figures> steps,
        @Nullable String bottleneck) {
    public double requestsPerSecond() {
        return requests * 1e9 / elapsed.toNanos();
    }
}
