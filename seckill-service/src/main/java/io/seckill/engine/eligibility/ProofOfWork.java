package io.seckill.engine.eligibility;

import io.seckill.common.challenge.ChallengeTerms;
import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import io.seckill.engine.redis.LoadedSale;
import java.time.Clock;
import java.time.Duration;
import java.util.Base64;
import org.altcha.altcha.Altcha;
import reactor.core.publisher.Mono;

/** ALTCHA. Its key changes with the sale and the generation, because the record of used solutions does not outlive one. */
record ProofOfWork(long maxNumber, Duration life, Clock clock) implements Challenges {
    private static final int PROOF_ID_CHARS = 16;

    ProofOfWork {
        if (maxNumber < 1 || maxNumber > 1_000_000_000) {
            throw new SettingException("SECKILL_CHALLENGE_MAX_NUMBER must be from 1 to 1000000000.");
        }
    }

    @Override
    public ChallengeTerms terms(LoadedSale sale) {
        String key = Hmac.hex(sale.definition().orderKey(), "\nchallenge\n" + sale.id() + '\n' + sale.generation(), 32);
        return new ChallengeTerms(null, key, maxNumber, life.toSeconds());
    }

    @Override
    public Mono<EligibilityResult> verify(LoadedSale sale, String buyerId, String solution) {
        long now = clock.instant().getEpochSecond();
        try {
            Altcha.Payload payload = Json.read(Base64.getDecoder().decode(solution), Altcha.Payload.class);
            // The library would go by this machine's clock.
            boolean right = Altcha.verifySolution(payload, terms(sale).keyOf(buyerId), false)
                    && now <= Long.parseLong(Altcha.extractParams(payload.salt).getOrDefault("expires", "0"));
            return Mono.just(
                    right
                            ? new EligibilityResult(null, payload.challenge.substring(0, PROOF_ID_CHARS))
                            : Challenges.wrong("is wrong, too old, or not for this buyer and sale"));
        } catch (Exception unreadable) {
            return Mono.just(Challenges.wrong("is not an ALTCHA payload in Base64"));
        }
    }
}
