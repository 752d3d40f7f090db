package io.seckill.rehearsal.load;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.seckill.rehearsal.RehearsalException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A buyer who is logged in already, so that signing costs nothing while the clock runs. */
public record Buyer(String id, String authorization) {
    public static List<Buyer> crowd(String idPrefix, int count, String secret, Instant expiry) {
        try {
            MACSigner signer = new MACSigner(secret.getBytes(StandardCharsets.UTF_8));
            JWSHeader header = new JWSHeader(JWSAlgorithm.HS256);
            List<Buyer> buyers = new ArrayList<>(count);
            for (int i = 1; i <= count; i++) {
                String id = idPrefix + i;
                SignedJWT token = new SignedJWT(
                        header,
                        new JWTClaimsSet.Builder()
                                .subject(id)
                                .claim("exp", expiry.getEpochSecond())
                                .build());
                token.sign(signer);
                buyers.add(new Buyer(id, "Bearer " + token.serialize()));
            }
            return buyers;
        } catch (JOSEException e) {
            throw new RehearsalException("Cannot sign with SECKILL_JWT_SECRET: " + e.getMessage(), e);
        }
    }
}
