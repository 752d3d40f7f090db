package io.seckill.common.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.Sha256;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a gateway needs to give out a sale's challenges by itself: a captcha's site key, or the terms of an ALTCHA proof
 * of work. Each buyer's are signed with a key of their own, which binds them to the buyer.
 */
public record ChallengeTerms(
        @Nullable String siteKey, @Nullable String key, long maxNumber, long lifeSeconds) {
    private static final int SALT_BYTES = 12;
    private static final int KEY_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** The answer of {@code GET /sales/{id}/challenge}. ALTCHA's library checks the solution, but takes long to make one. */
    public Map<String, Object> create(String buyerId, Instant now) {
        return create(buyerId, now, maxNumber);
    }

    /** A rehearsal's machine cannot do the work of a whole crowd, so the first number that it tries is right. */
    public Map<String, Object> createForTestBuyer(String buyerId, Instant now) {
        return create(buyerId, now, 1);
    }

    private Map<String, Object> create(String buyerId, Instant now, long numbers) {
        if (siteKey != null) {
            return Map.of("type", "CAPTCHA", "siteKey", siteKey);
        }
        byte[] chance = new byte[SALT_BYTES];
        RANDOM.nextBytes(chance);
        String salt = HexFormat.of().formatHex(chance) + "?expires=" + (now.getEpochSecond() + lifeSeconds) + '&';
        String challenge = Sha256.hex((salt + RANDOM.nextLong(numbers)).getBytes(UTF_8));
        String ownKey = HexFormat.of().formatHex(keyOf(buyerId).getBytes(UTF_8));
        return Map.of(
                "type",
                "ALTCHA",
                "algorithm",
                "SHA-256",
                "challenge",
                challenge,
                "maxnumber",
                maxNumber,
                "salt",
                salt,
                "signature",
                Hmac.hex(ownKey, challenge, KEY_BYTES));
    }

    public String keyOf(String buyerId) {
        return Hmac.hex(requireNonNull(key), buyerId, KEY_BYTES / 2);
    }
}
