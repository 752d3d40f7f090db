package io.seckill.engine.eligibility;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import io.seckill.engine.redis.LoadedSale;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import org.altcha.altcha.Altcha;
import reactor.core.publisher.Mono;

/**
 * ALTCHA. Each buyer's challenges are signed with a key of their own, which binds them to the buyer and the sale. The
 * key also changes with the generation, because the record of used solutions does not outlive one.
 */
record ProofOfWork(long maxNumber, Duration life) implements Challenges {
    private static final int PROOF_ID_CHARS = 16;

    ProofOfWork {
        if (maxNumber < 1 || maxNumber > 1_000_000_000) {
            throw new SettingException("SECKILL_CHALLENGE_MAX_NUMBER must be from 1 to 1000000000.");
        }
    }

    @Override
    public Map<String, Object> create(LoadedSale sale, String buyerId) {
        try {
            Altcha.Challenge made = Altcha.createChallenge(new Altcha.ChallengeOptions()
                    .setMaxNumber(maxNumber)
                    .setSecureRandomNumber(true)
                    .setHmacKey(key(sale, buyerId))
                    .setExpiresInSeconds(life.toSeconds()));
            return Map.ofEntries(
                    Map.entry("type", "ALTCHA"),
                    Map.entry("algorithm", made.algorithm),
                    Map.entry("challenge", made.challenge),
                    Map.entry("maxnumber", made.maxnumber),
                    Map.entry("salt", made.salt),
                    Map.entry("signature", made.signature));
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Mono<EligibilityResult> verify(LoadedSale sale, String buyerId, String solution) {
        try {
            Altcha.Payload payload = Json.read(Base64.getDecoder().decode(solution), Altcha.Payload.class);

            boolean right = Altcha.verifySolution(payload, key(sale, buyerId), true);
            return Mono.just(
                    right
                            ? new EligibilityResult(null, payload.challenge.substring(0, PROOF_ID_CHARS))
                            : Challenges.wrong("is wrong, too old, or not for this buyer and sale"));
        } catch (Exception unreadable) {
            return Mono.just(Challenges.wrong("is not an ALTCHA payload in Base64"));
        }
    }

    private static String key(LoadedSale sale, String buyerId) {
        return Hmac.hex(
                sale.definition().orderKey(),
                "\nchallenge\n" + sale.id() + '\n' + sale.generation() + '\n' + buyerId,
                32);
    }
}
