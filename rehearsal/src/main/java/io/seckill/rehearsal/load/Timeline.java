package io.seckill.rehearsal.load;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Throughput and latency, for each quarter of a second and for the whole run. */
public final class Timeline {
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    public record Latency(double p50Millis, double p90Millis, double p99Millis, double maxMillis) {
        static Latency of(Histogram micros) {
            return new Latency(
                    micros.getValueAtPercentile(50) / 1e3,
                    micros.getValueAtPercentile(90) / 1e3,
                    micros.getValueAtPercentile(99) / 1e3,
                    micros.getMaxValue() / 1e3);
        }
    }

    /** {@code second} is the slice's end. {@code latency} is null if nothing was answered in it. */
    public record Slice(
            double second,
            long answersPerSecond,
            long winnersPerSecond,
            long undecidedPerSecond,
            @Nullable Latency latency) {}

    private final long beganNanos;
    private final List<Slice> slices = new ArrayList<>();
    private final Histogram whole = new Histogram(3);
    private final Histogram current = new Histogram(2);
    private long winners;
    private long undecided;

    Timeline(long beganNanos) {
        this.beganNanos = beganNanos;
    }

    void record(long sinceNanos, boolean won, boolean wasUndecided) {
        long now = System.nanoTime();
        while (now - beganNanos >= (slices.size() + 1) * SLICE_NANOS) {
            closeSlice();
        }
        long micros = TimeUnit.NANOSECONDS.toMicros(Math.max(0, now - sinceNanos));
        whole.recordValue(micros);
        current.recordValue(micros);
        winners += won ? 1 : 0;
        undecided += wasUndecided ? 1 : 0;
    }

    Latency latency() {
        return Latency.of(whole);
    }

    long requests() {
        return whole.getTotalCount();
    }

    List<Slice> finish() {
        closeSlice();
        return List.copyOf(slices);
    }

    private void closeSlice() {
        long perSecond = TimeUnit.SECONDS.toNanos(1) / SLICE_NANOS;
        slices.add(new Slice(
                (slices.size() + 1.0) / perSecond,
                current.getTotalCount() * perSecond,
                winners * perSecond,
                undecided * perSecond,
                current.getTotalCount() == 0 ? null : Latency.of(current)));
        current.reset();
        winners = 0;
        undecided = 0;
    }
}
