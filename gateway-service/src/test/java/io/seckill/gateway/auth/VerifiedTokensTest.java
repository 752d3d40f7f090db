package io.seckill.gateway.auth;

import static io.seckill.gateway.auth.TestTokens.claims;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokens whose check is dear, with native code where that loads. */
class VerifiedTokensTest extends TokensFixture {
    @ParameterizedTest
    @ValueSource(strings = {"RS256", "ES256"})
    void aTokenIsCheckedOnceAndNoForgeryProfitsFromThat(String algorithm) throws JOSEException {
        JWK key = key(algorithm);
        published.set(new JWKSet(key));
        BuyerTokens jwks = withJwks();
        JWTClaimsSet claims = claims("alice").build();
        String token = sign(key, claims);
        String[] own = token.split("\\.", -1);
        String[] bobs = sign(key, claims("bob").build()).split("\\.", -1);
        List<String> forgeries = List.of(
                sign(key(algorithm), claims),
                String.join(".", own[0], bobs[1], own[2]),
                String.join(".", own[0], own[1], bobs[2]),
                String.join(".", own[0], own[1], "A".repeat(own[2].length())),
                token.substring(0, token.length() - 4));
        forgeries.forEach(forged -> refuses(jwks, forged, "signature"));

        double before = checks();
        for (int n = 0; n < 3; n++) {
            assertThat(jwks.buyerOf(token).block().id()).isEqualTo("alice");
        }

        assertThat(checks()).isEqualTo(before + 1);
        forgeries.forEach(forged -> refuses(jwks, forged, "signature"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"RS256", "ES256"})
    void aRememberedTokenEndsAtItsExpiry(String algorithm) throws JOSEException {
        JWK key = key(algorithm);
        published.set(new JWKSet(key));
        BuyerTokens jwks = withJwks();
        AtomicLong expiry = new AtomicLong();
        String token = await().atMost(Duration.ofSeconds(60))
                .ignoreExceptions()
                .until(
                        () -> {
                            expiry.set(System.currentTimeMillis() + 500);
                            return sign(
                                    key,
                                    claims("a")
                                            .claim("exp", expiry.get() / 1000.0)
                                            .build());
                        },
                        fresh -> jwks.buyerOf(fresh).block() != null);

        await().until(() -> System.currentTimeMillis() > expiry.get());

        refuses(jwks, token, "expired");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RS256", "ES256"})
    void aRememberedTokenEndsWithItsKeyEvenIfAnotherTakesItsIdAndOthersStay(String algorithm) throws JOSEException {
        JWK withdrawn = key(algorithm);
        JWK kept = ecKey("kept");
        published.set(new JWKSet(List.of(withdrawn, kept)));
        BuyerTokens jwks = withJwks();
        String token = sign(withdrawn, claims("a").build());
        String other = sign(kept, claims("b").build());
        assertThat(Stream.of(token, other)
                        .map(each -> jwks.buyerOf(each).block().id()))
                .containsExactly("a", "b");

        published.set(new JWKSet(List.of(key(algorithm), kept)));
        await().atMost(Duration.ofSeconds(60)).until(() -> {
            jwks.refreshKeys();
            return fetches.get() > 1;
        });

        refuses(jwks, token, "signature");
        refuses(jwks, sign(withdrawn, claims("never seen").build()), "signature");
        double before = checks();
        assertThat(jwks.buyerOf(other).block().id()).isEqualTo("b");
        assertThat(checks()).isEqualTo(before);
    }

    @Test
    void slowChecksLeaveTheCallersThreadAndThosePastTheirBoundAreA503() throws Exception {
        ECKey key = ecKey("ec");
        assertThat(signatures.read(key).orElseThrow().slow()).isEqualTo(!nativeCode);
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        JWSVerifier stuck = new ECDSAVerifier(key) {
            @Override
            public boolean verify(JWSHeader header, byte[] content, Base64URL signature) {
                return gate.join();
            }
        };
        List<SigningKey> keys = List.of(new SigningKey(key, JWSAlgorithm.ES256, stuck, true));
        String token = es256(key);

        List<CompletableFuture<SigningKey>> checks = new ArrayList<>();
        for (int n = 0; n < 300 * Runtime.getRuntime().availableProcessors(); n++) {
            checks.add(signatures.signerOf(SignedToken.parse(token), keys).toFuture());
        }

        assertThat(checks.get(0)).isNotDone();
        assertThatThrownBy(() -> checks.get(checks.size() - 1).getNow(null)).hasMessageContaining("all the new tokens");
        gate.complete(true);
        assertThat(checks.get(0).join()).isEqualTo(keys.get(0));
    }
}
