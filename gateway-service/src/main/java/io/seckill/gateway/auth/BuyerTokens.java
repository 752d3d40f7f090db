package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.gateway.auth.TokenClaims.Origin;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Verifies the JWTs that the shop gives its buyers. */
@Component
public class BuyerTokens {
    private static final int MIN_SECRET_BYTES = 32;

    private final TokenClaims rules;
    private final Signatures signatures;
    private final WarmUpTokens warmUp;
    private final TestBuyers testBuyers;
    private final SessionTokens sessions;
    private final List<SigningKey> sharedSecrets;
    private final @Nullable PublishedKeys publishedKeys;
    private final VerifiedTokens verified;

    BuyerTokens(
            JwtSettings settings,
            TestBuyers testBuyers,
            SessionTokens sessions,
            Signatures signatures,
            WarmUpTokens warmUp,
            Clock clock) {
        this.rules = new TokenClaims(settings, clock);
        this.verified = new VerifiedTokens(this::isInUse, clock);
        this.signatures = signatures;
        this.warmUp = warmUp;
        this.testBuyers = testBuyers;
        this.sessions = sessions;
        this.sharedSecrets = Stream.concat(
                        keyOf(settings.secret(), "SECKILL_JWT_SECRET"),
                        keyOf(settings.secretPrevious(), "SECKILL_JWT_SECRET_PREVIOUS"))
                .toList();
        this.publishedKeys = settings.jwksUrl().isEmpty()
                ? null
                : new PublishedKeys(address(settings.jwksUrl()), Duration.ofSeconds(2), signatures);
    }

    /** The buyer, or a failure with the problem to answer. */
    public Mono<Buyer> buyerOf(@Nullable String token) {
        if (token == null) {
            return Mono.error(refusal("Send the buyer's JWT in the header 'Authorization: Bearer'."));
        }
        HashCode digest = VerifiedTokens.digest(token);
        Buyer known = digest == null ? null : verified.buyerOf(digest);
        return known != null ? Mono.just(known) : verify(token, digest);
    }

    /** Of a token that has been verified. */
    public static String payloadOf(String token) {
        return token.substring(token.indexOf('.') + 1, token.lastIndexOf('.'));
    }

    private Mono<Buyer> verify(String token, @Nullable HashCode digest) {
        SignedToken jwt;
        try {
            jwt = SignedToken.parse(token);
        } catch (ParseException | RuntimeException e) {
            return Mono.error(refusal("The bearer token is not a signed JWT."));
        }
        boolean session = SessionTokens.KEY_ID.equals(jwt.header().getKeyID());
        List<SigningKey> ownKeys = session
                ? sessions.keysFor(jwt.header().getAlgorithm())
                : TestBuyers.KEY_ID.equals(jwt.header().getKeyID())
                        ? testBuyers.keysFor(jwt.header().getAlgorithm())
                        : warmUp.keysFor(jwt.header());
        Origin origin = ownKeys.isEmpty() ? Origin.SHOP : session ? Origin.SESSION : Origin.TEST;
        return (origin == Origin.SHOP ? shopsKeysFor(jwt.header()) : Mono.just(ownKeys))
                .flatMap(keys -> signatures.signerOf(jwt, keys))
                .map(key -> {
                    Map<String, Object> claims = jwt.claims();
                    Buyer buyer = rules.buyerOf(claims, origin, key.published() != null);
                    if (digest != null) {
                        verified.remember(digest, buyer, key, TokenClaims.expiryMillis(claims));
                    }
                    return buyer;
                });
    }

    private boolean isInUse(SigningKey key) {
        return (publishedKeys != null && publishedKeys.has(key)) || testBuyers.has(key) || warmUp.has(key);
    }

    /** So that a key which the shop has withdrawn stops working. */
    @Scheduled(fixedDelay = 60_000)
    void refreshKeys() {
        if (publishedKeys != null) {
            publishedKeys.refresh().block();
        }
    }

    private Mono<List<SigningKey>> shopsKeysFor(JWSHeader header) {
        JWSAlgorithm algorithm = header.getAlgorithm();
        if (algorithm.equals(JWSAlgorithm.HS256) && !sharedSecrets.isEmpty()) {
            return Mono.just(sharedSecrets);
        }
        if ((algorithm.equals(JWSAlgorithm.RS256) || algorithm.equals(JWSAlgorithm.ES256)) && publishedKeys != null) {
            return publishedKeys.keysFor(header);
        }
        return Mono.error(refusal("The token's algorithm is not one that this gateway is set up for."));
    }

    private static ProblemException refusal(String detail) {
        return Code.UNAUTHENTICATED.exception(detail);
    }

    /** None for a setting that is left out. */
    private static Stream<SigningKey> keyOf(String secret, String setting) {
        try {
            return secret.isEmpty()
                    ? Stream.empty()
                    : Stream.of(SigningKey.ofSecret(new SecretVerifier(secret.getBytes(UTF_8))));
        } catch (JOSEException e) {
            throw new SettingException(setting + " must have at least " + MIN_SECRET_BYTES + " bytes.");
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
