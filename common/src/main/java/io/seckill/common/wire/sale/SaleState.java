package io.seckill.common.wire.sale;

import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.Refusals;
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

    /** What a new purchase is told in this state. Null while the sale is open. */
    public @Nullable Problem refusal() {
        return switch (this) {
            case SCHEDULED -> Refusals.NOT_STARTED;
            case OPEN -> null;
            case PAUSED -> Refusals.PAUSED;
            case ENDED, CLOSED -> Refusals.ENDED;
        };
    }
}
