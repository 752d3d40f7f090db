package io.seckill.engine.eligibility;

import io.seckill.common.challenge.ChallengeTerms;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import reactor.core.publisher.Mono;

/** What a buyer has to solve: proof of work, or the shop's captcha. */
interface Challenges {
    ChallengeTerms terms(LoadedSale sale);

    Mono<EligibilityResult> verify(LoadedSale sale, String buyerId, String solution);

    static EligibilityResult wrong(String why) {
        return EligibilityResult.refused(
                Code.CHALLENGE_REQUIRED.problem("The challenge's solution " + why + ". Solve a new one."));
    }
}
