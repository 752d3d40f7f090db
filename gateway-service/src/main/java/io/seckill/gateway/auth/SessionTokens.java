package io.seckill.gateway.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import io.seckill.common.plumbing.call.InternalSecret;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Signs JWTs for buyers whom the shop's login has named. The key follows from the internal secret, so every gateway takes them. */
@Component
public class SessionTokens {
    static final String KEY_ID = "seckill-sessions";
    private static final Duration LIFE = Duration.ofMinutes(15);
    private static final JWSHeader HEADER =
            new JWSHeader.Builder(JWSAlgorithm.HS256).keyID(KEY_ID).build();

    public record Session(String token, Instant expiresAt) {}

    private final Clock clock;
    private final JWSSigner signer;
    /** Also the one that follows from the previous secret. */
    private final List<SigningKey> keys = new ArrayList<>();

    SessionTokens(InternalSecret secret, Clock clock) {
        this.clock = clock;
        try {
            this.signer = new MACSigner(secret.derive(KEY_ID));
            for (byte[] key : secret.deriveAll(KEY_ID)) {
                keys.add(SigningKey.ofSecret(new SecretVerifier(key)));
            }
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public Session create(String buyerId, Map<String, ?> moreClaims) {
        Map<String, Object> claims = new HashMap<>(moreClaims);
        claims.put("sub", buyerId);
        Instant expiry = clock.instant().plus(LIFE).truncatedTo(ChronoUnit.SECONDS);
        return new Session(SignedToken.sign(HEADER, signer, claims, expiry), expiry);
    }

    List<SigningKey> keysFor(JWSAlgorithm algorithm) {
        return algorithm.equals(JWSAlgorithm.HS256) ? keys : List.of();
    }
}
