package io.seckill.engine.eligibility;

import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import java.util.Map;
import reactor.core.publisher.Mono;

/** What a buyer has to solve: proof of work, or the shop's captcha. */
interface Challenges {
    /** The answer of {@code GET /sales/{id}/challenge}. */
    Map<String, Object> create(LoadedSale sale, String buyerId);

    Mono<EligibilityResult> verify(LoadedSale sale, String buyerId, String solution);

    static EligibilityResult wrong(String why) {
        return EligibilityResult.refused(
                Code.CHALLENGE_REQUIRED.problem("The challenge's solution " + why + ". Solve a new one."));
    }
}
