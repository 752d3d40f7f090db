package io.seckill.launcher.demo;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Home;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Signs a buyer's JWT, as a shop's login would, for the gateway of a home. */
public final class BuyerToken {
    private static final Duration LIFE = Duration.ofHours(24);
    private static final int MAX_BUYER_LENGTH = 128;
    private static final int UNDECODABLE = 0xFFFD;

    private BuyerToken() {}

    public static String sign(String buyer, Home home, Instant now) {
        String secret = home.env()
                .find("SECKILL_JWT_SECRET")
                .orElseThrow(() -> new LaunchException("%s has no SECKILL_JWT_SECRET yet. Run \"up\" first."
                        .formatted(home.env().file())));
        int length = buyer.codePointCount(0, buyer.length());
        if (length < 1 || length > MAX_BUYER_LENGTH) {
            throw new LaunchException("A buyer id has 1 to %d characters, not %d.".formatted(MAX_BUYER_LENGTH, length));
        }
        if (buyer.indexOf(UNDECODABLE) >= 0) {
            throw new LaunchException("The buyer id is not text in this terminal's encoding. Try with LC_ALL=C.UTF-8.");
        }
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder()
                        .subject(buyer)
                        .claim(requireNonNullElse(wanted(home, Home.JWT_BUYER_CLAIM), "sub"), buyer)
                        .issuer(wanted(home, Home.JWT_ISSUER))
                        .audience(wanted(home, Home.JWT_AUDIENCE))
                        .claim("exp", now.plus(LIFE).getEpochSecond())
                        .build());
        try {
            token.sign(new MACSigner(secret.getBytes(StandardCharsets.UTF_8)));
        } catch (JOSEException e) {
            throw new LaunchException("Cannot sign with SECKILL_JWT_SECRET: " + e.getMessage(), e);
        }
        return token.serialize();
    }

    /** A claim that is null is left out. */
    private static @Nullable String wanted(Home home, String setting) {
        return home.state().find(setting).filter(value -> !value.isEmpty()).orElse(null);
    }
}
