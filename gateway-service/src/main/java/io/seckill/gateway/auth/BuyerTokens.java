package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.request.Ids;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.text.ParseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Verifies the JWTs that the shop gives its buyers. */
@Component
public class BuyerTokens {
    private static final int MIN_SECRET_BYTES = 32;

    /** A shop's clock may run ahead of ours, and its fresh tokens must still work. */
    private static final long EARLY_SECONDS = 60;

    private final JwtSettings settings;
    private final TestBuyers testBuyers;
    private final List<JWSVerifier> sharedSecret;
    private final @Nullable PublishedKeys publishedKeys;

    BuyerTokens(JwtSettings settings, TestBuyers testBuyers) {
        this.testBuyers = testBuyers;
        this.settings = settings;
        this.sharedSecret = settings.secret().isEmpty() ? List.of() : List.of(macVerifier(settings.secret()));
        this.publishedKeys = settings.jwksUrl().isEmpty()
                ? null
                : new PublishedKeys(address(settings.jwksUrl()), Duration.ofSeconds(2));
        if (publishedKeys != null
                && (settings.issuer().isEmpty() || settings.audience().isEmpty())) {
            LoggerFactory.getLogger(BuyerTokens.class).warn("""
                    UNSAFE: SECKILL_JWT_JWKS_URL is set without both SECKILL_JWT_ISSUER and SECKILL_JWT_AUDIENCE. A provider may \
                    sign all its customers' tokens with the same keys, as Firebase does. Anyone can then make a token for any \
                    of your buyers. Set both.""");
        }
    }

    /** The buyer, or a failure with the problem to answer. */
    public Mono<Buyer> buyerOf(@Nullable String token) {
        if (token == null) {
            return Mono.error(refusal("Send the buyer's JWT in the header 'Authorization: Bearer'."));
        }
        JWSObject jwt;
        try {
            jwt = JWSObject.parse(token);
        } catch (ParseException | RuntimeException e) {
            return Mono.error(refusal("The bearer token is not a signed JWT."));
        }
        boolean test = TestBuyers.KEY_ID.equals(jwt.getHeader().getKeyID());
        return (test ? Mono.just(List.of(testBuyers.verifier())) : verifiersFor(jwt.getHeader())).map(verifiers -> {
            if (!isSigned(jwt, verifiers)) {
                throw refusal("The token's signature does not match any of the shop's keys.");
            }
            Map<String, Object> claims = requireNonNullElse(jwt.getPayload().toJSONObject(), Map.of());
            return new Buyer(
                    subject(claims, test),
                    switch (String.valueOf(claims.get("risk"))) {
                        case "deny" -> BuyerRisk.BLOCKED;
                        case "challenge" -> BuyerRisk.RISKY;
                        default -> BuyerRisk.GOOD;
                    },
                    test ? String.valueOf(claims.get(TestBuyers.SALE_CLAIM)) : null);
        });
    }

    /** For the warm-up: test buyers' tokens, and where it has the shop's secret, as many that are like the shop's. */
    public List<String> samples(String saleId, int count) {
        List<String> tokens = new ArrayList<>();
        for (TestBuyers.TestBuyer buyer : testBuyers.create(saleId, count)) {
            tokens.add(
                    sharedSecret.isEmpty() || tokens.size() % 2 == 0 ? buyer.token() : asTheShopSigns(buyer.buyerId()));
        }
        return tokens;
    }

    private String asTheShopSigns(String buyerId) {
        try {
            return TestBuyers.sign(
                    new JWSHeader(JWSAlgorithm.HS256),
                    new MACSigner(settings.secret().getBytes(UTF_8)),
                    Map.of("sub", buyerId, "iss", settings.issuer(), "aud", settings.audience()));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    /** So that a key which the shop has withdrawn stops working. */
    @Scheduled(fixedDelay = 60_000)
    void refreshKeys() {
        if (publishedKeys != null) {
            publishedKeys.refresh().block();
        }
    }

    private Mono<List<JWSVerifier>> verifiersFor(JWSHeader header) {
        JWSAlgorithm algorithm = header.getAlgorithm();
        if (algorithm.equals(JWSAlgorithm.HS256) && !sharedSecret.isEmpty()) {
            return Mono.just(sharedSecret);
        }
        if ((algorithm.equals(JWSAlgorithm.RS256) || algorithm.equals(JWSAlgorithm.ES256)) && publishedKeys != null) {
            return publishedKeys.verifiersFor(header);
        }
        return Mono.error(refusal("The token's algorithm is not one that this gateway is set up for."));
    }

    private static boolean isSigned(JWSObject jwt, List<JWSVerifier> verifiers) {
        try {
            for (JWSVerifier verifier : verifiers) {
                if (jwt.verify(verifier)) {
                    return true;
                }
            }
            return false;
        } catch (JOSEException e) {
            return false;
        }
    }

    private String subject(Map<String, Object> claims, boolean test) {
        double nowSeconds = System.currentTimeMillis() / 1000.0;
        if (!(claims.get("exp") instanceof Number expiry)) {
            throw refusal("The token has no numeric 'exp' claim.");
        }
        if (expiry.doubleValue() <= nowSeconds) {
            throw refusal("The token has expired.");
        }
        if (claims.get("nbf") instanceof Number start && start.doubleValue() > nowSeconds + EARLY_SECONDS) {
            throw refusal("The token is not valid yet.");
        }
        if (!test && !settings.issuer().isEmpty() && !settings.issuer().equals(claims.get("iss"))) {
            throw refusal("The token's 'iss' claim is not the configured issuer.");
        }
        // Cognito's access tokens have no 'aud'.
        Object audience = claims.containsKey("aud") ? claims.get("aud") : claims.get("client_id");
        if (!test && !settings.audience().isEmpty() && !namesAudience(audience)) {
            throw refusal(
                    "The token's 'aud' claim, or without one its 'client_id', does not name the configured audience.");
        }
        // Some shops' libraries write a numeric id as a number. One too large for a long has lost digits already.
        Object subject = claims.get("sub");
        if ((subject instanceof String || subject instanceof Long) && Ids.isBuyerId(subject.toString())) {
            return subject.toString();
        }
        throw refusal("The token's 'sub' claim must be the buyer's id, of 1 to 128 characters.");
    }

    private boolean namesAudience(@Nullable Object claim) {
        return claim instanceof List<?> audiences
                ? audiences.contains(settings.audience())
                : settings.audience().equals(claim);
    }

    private static ProblemException refusal(String detail) {
        return Code.UNAUTHENTICATED.exception(detail);
    }

    private static JWSVerifier macVerifier(String secret) {
        try {
            return new MACVerifier(secret.getBytes(UTF_8));
        } catch (JOSEException e) {
            throw new SettingException("SECKILL_JWT_SECRET must have at least " + MIN_SECRET_BYTES + " bytes.");
        }
    }

    private static URL address(String url) {
        String complaint = "SECKILL_JWT_JWKS_URL must be an http:// or https:// address.";
        if (!url.startsWith("https://") && !url.startsWith("http://")) {
            throw new SettingException(complaint);
        }
        try {
            return new URI(url).toURL();
        } catch (URISyntaxException | MalformedURLException e) {
            throw new SettingException(complaint);
        }
    }
}
