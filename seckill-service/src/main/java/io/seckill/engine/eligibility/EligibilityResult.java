package io.seckill.engine.eligibility;

import io.seckill.common.wire.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Whether a buyer may come in. It is passed into the scripts, because a replay comes before any refusal.
 *
 * @param proofId names the solved challenge that the ticket or order uses up; empty if none was needed
 * @param person null unless the sale counts by person, and the token names one
 * @param weight the chances of an entry in a raffle
 */
public record EligibilityResult(
        @Nullable Problem refusal, String proofId, @Nullable String person, int weight) {
    public static final EligibilityResult GRANTED = new EligibilityResult(null, "");

    public EligibilityResult(@Nullable Problem refusal, String proofId) {
        this(refusal, proofId, null, 1);
    }

    public static EligibilityResult refused(Problem why) {
        return new EligibilityResult(why, "");
    }
}
