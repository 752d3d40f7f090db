package io.seckill.gateway.auth;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.Ids;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds the claims of a token whose signature is right against the clock and the shop's settings. */
record TokenClaims(JwtSettings settings, Clock clock) {
    /** A shop's clock may run ahead of ours, and its fresh tokens must still work. */
    private static final long EARLY_SECONDS = 60;

    /** Who has signed a token, and for whom. */
    enum Origin {
        SHOP,
        SESSION,
        TEST
    }

    /**
     * Throws the problem to answer.
     *
     * @param published a key from the JWKS address has, which may also sign for other applications
     */
    Buyer buyerOf(Map<String, Object> claims, Origin origin, boolean published) {
        checkTimes(claims);
        if (origin == Origin.SHOP) {
            checkParties(claims, published);
        }
        return new Buyer(
                buyerId(claims, origin == Origin.SHOP ? settings.buyerClaim() : "sub"),
                switch (String.valueOf(claims.get("risk"))) {
                    case "deny" -> BuyerRisk.BLOCKED;
                    case "challenge" -> BuyerRisk.RISKY;
                    default -> BuyerRisk.GOOD;
                },
                origin == Origin.TEST ? String.valueOf(claims.get(TestBuyers.SALE_CLAIM)) : null);
    }

    static long expiryMillis(Map<String, Object> claims) {
        if (!(claims.get("exp") instanceof Number expiry)) {
            throw refusal("The token has no numeric 'exp' claim.");
        }
        return (long) (expiry.doubleValue() * 1000);
    }

    private void checkTimes(Map<String, Object> claims) {
        long now = clock.millis();
        if (expiryMillis(claims) <= now) {
            throw refusal("The token has expired.");
        }
        if (claims.get("nbf") instanceof Number start && start.doubleValue() > now / 1000.0 + EARLY_SECONDS) {
            throw refusal("The token is not valid yet.");
        }
    }

    private void checkParties(Map<String, Object> claims, boolean published) {
        if (!settings.issuer().isEmpty() && !settings.issuer().equals(claims.get("iss"))) {
            throw refusal("The token's 'iss' claim is not the configured issuer.");
        }
        // Cognito's access tokens have no 'aud'.
        Object audience = claims.containsKey("aud") ? claims.get("aud") : claims.get("client_id");
        if (published && audience != null && settings.audience().isEmpty()) {
            throw refusal(
                    "The token names an audience in 'aud' or 'client_id', and SECKILL_JWT_AUDIENCE is not set to it.");
        }
        if (!settings.audience().isEmpty() && !namesAudience(audience)) {
            throw refusal(
                    "The token's 'aud' claim, or without one its 'client_id', does not name the configured audience.");
        }
    }

    private static String buyerId(Map<String, Object> claims, String claim) {
        // Some shops' libraries write a numeric id as a number. One too large for a long is refused.
        Object subject = claims.get(claim);
        if ((subject instanceof String || subject instanceof Integer || subject instanceof Long)
                && Ids.isBuyerId(subject.toString())) {
            return subject.toString();
        }
        throw refusal("The token's '" + claim + "' claim must be the buyer's id, of 1 to 128 characters.");
    }

    private boolean namesAudience(@Nullable Object claim) {
        return claim instanceof List<?> audiences
                ? audiences.contains(settings.audience())
                : settings.audience().equals(claim);
    }

    private static ProblemException refusal(String detail) {
        return Code.UNAUTHENTICATED.exception(detail);
    }
}
