package io.seckill.common.wire.sale;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

public enum SaleState {
    SCHEDULED,
    OPEN,
    PAUSED,
    ENDED,
    CLOSED;

    /** A purchase must be judged inside Redis, so {@code state_at} in {@code prelude.lua} follows this. A test compares them. */
    public static SaleState of(Phase phase, Instant startsAt, @Nullable Instant endsAt, Instant now) {
        if (phase == Phase.CLOSED) {
            return CLOSED;
        }
        if (phase == Phase.CLOSING || (endsAt != null && !now.isBefore(endsAt))) {
            return ENDED;
        }
        return phase == Phase.PAUSED ? PAUSED : now.isBefore(startsAt) ? SCHEDULED : OPEN;
    }
}
