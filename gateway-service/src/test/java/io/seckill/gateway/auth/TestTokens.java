package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.time.Instant;

public final class TestTokens {
    public static final String SECRET = "a-shared-secret-of-32-bytes-密钥-or-more";
    static final String ISSUER = "https://login.example.com";

    private TestTokens() {}

    public static String of(String buyer) {
        return hs256(claims(buyer).build(), SECRET);
    }

    public static String ofRisky(String buyer) {
        return hs256(claims(buyer).claim("risk", "challenge").build(), SECRET);
    }

    static JWTClaimsSet.Builder claims(Object subject) {
        return new JWTClaimsSet.Builder()
                .issuer(ISSUER)
                .claim("sub", subject)
                .claim("exp", Instant.now().getEpochSecond() + 600);
    }

    static String hs256(JWTClaimsSet claims, String secret) {
        try {
            return sign(claims, new JWSHeader(JWSAlgorithm.HS256), new MACSigner(secret.getBytes(UTF_8)));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    static String sign(JWTClaimsSet claims, JWSHeader header, JWSSigner signer) throws JOSEException {
        SignedJWT jwt = new SignedJWT(header, claims);
        jwt.sign(signer);
        return jwt.serialize();
    }
}
