package io.seckill.engine.redis;

import io.seckill.common.wire.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Whether a buyer may come in. It is passed into the scripts, because a replay comes before any refusal.
 *
 * @param proofId names the solved challenge that the ticket or order uses up; empty if none was needed
 */
public record EligibilityResult(@Nullable Problem refusal, String proofId) {
    public static final EligibilityResult GRANTED = new EligibilityResult(null, "");

    public static EligibilityResult refused(Problem why) {
        return new EligibilityResult(why, "");
    }
}
