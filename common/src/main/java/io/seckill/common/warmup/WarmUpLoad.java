package io.seckill.common.warmup;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A service's way to run its hot path without a trace in orders, events or business metrics. */
public interface WarmUpLoad {
    /** When the next sale starts. Null if none is scheduled. */
    record NextStart(@Nullable Instant startsAt) {}

    /** A fraction of a second's work. */
    void round();

    /** How long it rests after a round, as a multiple of the round's time. That leaves the cores to the compilers. */
    default double restPerWork() {
        return 4;
    }

    /** How many real purchases this process has handled. */
    long realWork();

    NextStart nextStart();
}
