package io.seckill.example;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.security.Principal;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The widget's {@code token-url}. It renews a token that runs out, so a short life costs the buyer nothing. */
@RestController
class Tokens {
    private static final Duration LIFE = Duration.ofMinutes(1);

    private final MACSigner signer;
    private final @Nullable String issuer;
    private final @Nullable String audience;

    /** A token needs an issuer and an audience only where the gateway has them. */
    Tokens(
            @Value("${SECKILL_JWT_SECRET}") String secret,
            @Value("${SECKILL_JWT_ISSUER:}") String issuer,
            @Value("${SECKILL_JWT_AUDIENCE:}") String audience)
            throws JOSEException {
        this.signer = new MACSigner(secret);
        this.issuer = issuer.isEmpty() ? null : issuer;
        this.audience = audience.isEmpty() ? null : audience;
    }

    @GetMapping(path = "/seckill-token", produces = "text/plain")
    ResponseEntity<String> token(@Nullable Principal member) throws JOSEException {
        if (member == null) {
            return ResponseEntity.status(HttpStatus.UNAUTHORIZED).build();
        }
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder()
                        .subject(member.getName())
                        .issuer(issuer)
                        .audience(audience)
                        .claim("exp", Instant.now().plus(LIFE).getEpochSecond())
                        .build());
        token.sign(signer);
        return ResponseEntity.ok(token.serialize());
    }
}
