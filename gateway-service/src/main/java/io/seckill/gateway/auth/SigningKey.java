package io.seckill.gateway.auth;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.jwk.JWK;
import org.jspecify.annotations.Nullable;

/**
 * A key that buyers' tokens may be signed with.
 *
 * @param published null for a shared secret
 * @param slow a check would hold up an event loop
 */
record SigningKey(@Nullable JWK published, JWSAlgorithm algorithm, JWSVerifier verifier, boolean slow) {
    static SigningKey ofSecret(JWSVerifier verifier) {
        return new SigningKey(null, JWSAlgorithm.HS256, verifier, false);
    }

    boolean fits(JWSHeader header) {
        return algorithm.equals(header.getAlgorithm())
                && (header.getKeyID() == null
                        || (published != null && header.getKeyID().equals(published.getKeyID())));
    }
}
