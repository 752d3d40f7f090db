package io.seckill.gateway.auth;

import static io.seckill.gateway.auth.TestTokens.SECRET;
import static io.seckill.gateway.auth.TestTokens.claims;
import static io.seckill.gateway.auth.TestTokens.hs256;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.PlainJWT;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.fixture.contracts.Stubs;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With native code, where that loads. */
class BuyerTokensTest extends TokensFixture {
    @Test
    void theSubjectIsTheBuyer() {
        assertThat(tokens.buyerOf(TestTokens.of(" 张三 ")).block().id()).isEqualTo(" 张三 ");
        assertThat(tokens.buyerOf(TestTokens.of("😀".repeat(128))).block().id()).hasSize(256);
        assertThat(tokens.buyerOf(hs256(claims(9_007_199_254_740_993L).build(), SECRET))
                        .block()
                        .id())
                .isEqualTo("9007199254740993");
        assertThat(tokens.buyerOf(hs256(claims(42).build(), SECRET)).block().id())
                .isEqualTo("42");
    }

    @Test
    void eachBadTokenIsRefusedWithItsCause() {
        long now = Instant.now().getEpochSecond();
        refuses(tokens, null, "Authorization");
        refuses(tokens, "nonsense", "not a signed JWT");
        refuses(tokens, new PlainJWT(claims("a").build()).serialize(), "not a signed JWT");
        refuses(tokens, hs256(claims("a").build(), SECRET + "x"), "signature");
        refuses(tokens, hs256(claims("a").claim("exp", null).build(), SECRET), "'exp'");
        refuses(tokens, hs256(claims("a").claim("exp", now - 1).build(), SECRET), "expired");
        refuses(tokens, hs256(claims("a").claim("nbf", now + 500).build(), SECRET), "not valid yet");
        for (Object subject : Arrays.asList(null, "", "x".repeat(129), 1.5)) {
            refuses(tokens, hs256(claims(subject).build(), SECRET), "'sub'");
        }
    }

    @Test
    void aRightSignatureDoesNotExcuseAnUnknownCriticalHeaderOrAPayloadThatIsNotOneObject() throws JOSEException {
        MACSigner signer = new MACSigner(SECRET);
        refuses(
                tokens,
                TestTokens.sign(
                        claims("a").build(),
                        new JWSHeader.Builder(JWSAlgorithm.HS256)
                                .criticalParams(Set.of("x"))
                                .customParam("x", 1)
                                .build(),
                        signer),
                "signature");
        for (String payload : List.of("{\"sub\":\"a\",\"exp\":9999999999}{}", "[]", "null")) {
            refuses(tokens, signed(payload.getBytes(UTF_8)), "'exp'");
        }
    }

    @Test
    void anUntidyClaimOfTheShopsOwnDoesNoHarm() throws JOSEException {
        String claims = "{\"sub\":\"a\",\"exp\":9999999999,\"profile\":{\"name\":\"José\",\"role\":1,\"role\":2}}";

        assertThat(tokens.buyerOf(signed(claims.getBytes(StandardCharsets.ISO_8859_1)))
                        .block()
                        .id())
                .isEqualTo("a");
    }

    private static String signed(byte[] payload) throws JOSEException {
        JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(payload));
        token.sign(new MACSigner(SECRET));
        return token.serialize();
    }

    @Test
    void issuerAndAudienceAreCheckedWhenConfigured() {
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "", "shop", "seckill", "sub"));

        assertThat(strict.buyerOf(hs256(
                                claims("a").issuer("shop").audience("seckill").build(), SECRET))
                        .block()
                        .id())
                .isEqualTo("a");
        assertThat(strict.buyerOf(hs256(
                                claims("a")
                                        .issuer("shop")
                                        .audience(List.of("web", "seckill"))
                                        .build(),
                                SECRET))
                        .block()
                        .id())
                .isEqualTo("a");
        refuses(strict, hs256(claims("a").issuer("other").audience("seckill").build(), SECRET), "'iss'");
        refuses(strict, hs256(claims("a").issuer("shop").build(), SECRET), "'aud'");
    }

    @Test
    void withoutAnAudienceTheClientIdStandsForIt() {
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "", "", "app", "sub"));

        assertThat(strict.buyerOf(hs256(claims("a").claim("client_id", "app").build(), SECRET))
                        .block()
                        .id())
                .isEqualTo("a");
        refuses(strict, hs256(claims("a").claim("client_id", "other").build(), SECRET), "'client_id'");
        refuses(
                strict,
                hs256(claims("a").claim("client_id", "app").audience("other").build(), SECRET),
                "'aud'");
    }

    @Test
    void publishedKeysWithoutAnIssuerStopTheStart() {
        assertThatThrownBy(() -> tokens(new JwtSettings("", "", jwksUrl(), "", "app", "sub")))
                .isInstanceOf(SettingException.class)
                .hasMessageContaining("needs SECKILL_JWT_ISSUER");
    }

    @ParameterizedTest
    @ValueSource(strings = {"aud", "client_id"})
    void aPublishedKeysTokenThatNamesAnAudiencePassesOnlyIfThatIsConfigured(String claim) throws JOSEException {
        ECKey key = ecKey("key");
        published.set(new JWKSet(key));
        String ours = sign(key, claims("a").claim(claim, "app").build());
        BuyerTokens configured = tokens(new JwtSettings("", "", jwksUrl(), TestTokens.ISSUER, "app", "sub"));

        assertThat(configured.buyerOf(ours).block().id()).isEqualTo("a");
        refuses(configured, sign(key, claims("a").claim(claim, "other").build()), "configured audience");
        refuses(withJwks(), ours, "SECKILL_JWT_AUDIENCE");
        refuses(withJwks(), sign(key, claims("a").issuer("another tenant").build()), "'iss'");
        assertThat(tokens.buyerOf(hs256(claims("a").claim(claim, "app").build(), SECRET))
                        .block()
                        .id())
                .as("nobody else has the shared secret")
                .isEqualTo("a");
    }

    @Test
    void publishedKeysAreFetchedOnceAndOutliveAnOutage() throws JOSEException {
        RSAKey rsa = new RSAKeyGenerator(2048).keyID("rsa").generate();
        ECKey ec = ecKey("ec");
        published.set(new JWKSet(List.of(rsa, ec)));
        BuyerTokens jwks = withJwks();
        String rs256 = TestTokens.sign(
                claims("r").build(),
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("rsa").build(),
                new RSASSASigner(rsa));

        assertThat(jwks.buyerOf(rs256).block().id()).isEqualTo("r");
        published.set(null);
        assertThat(jwks.buyerOf(es256(ec)).block().id()).isEqualTo("e");
        refuses(jwks, es256(ecKey("ec")), "signature");
        refuses(jwks, hs256(claims("a").build(), rsa.toPublicJWK().toJSONString()), "algorithm");
        refuses(tokens, rs256, "algorithm");
        assertThat(fetches).hasValue(1);
    }

    @Test
    void aNewKeyIsPickedUpAndAWithdrawnOneIsDropped() throws JOSEException {
        ECKey old = ecKey("old");
        ECKey fresh = ecKey("new");
        published.set(new JWKSet(old));
        BuyerTokens jwks = withJwks();
        assertThat(jwks.buyerOf(es256(old)).block().id()).isEqualTo("e");

        published.set(new JWKSet(fresh));
        String token = es256(fresh);
        await().atMost(Duration.ofSeconds(60))
                .ignoreExceptions()
                .until(() -> "e".equals(jwks.buyerOf(token).block().id()));

        assertThat(fetches).hasValue(2);
        refuses(jwks, es256(old), "signature");
    }

    @Test
    void aKeyThatCannotBeFetchedIsA503AndNotA401() throws JOSEException {
        String token = es256(ecKey("ec"));

        assertThatThrownBy(() -> withJwks().buyerOf(token).block())
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problem().code()).isEqualTo(Code.UNAVAILABLE));
    }

    @Test
    void aShortSecretStopsTheStart() {
        assertThatThrownBy(() -> tokens(new JwtSettings("short", "", "", "", "", "sub")))
                .hasMessage("SECKILL_JWT_SECRET must have at least 32 bytes.");
    }

    @ParameterizedTest
    @EnumSource
    void aTestBuyerNeedsNoneOfTheShopsSettingsAndOnlyThisDeploymentCanMakeOne(TestBuyers.Algorithm algorithm)
            throws ParseException {
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "", "shop", "seckill", "sub"));
        TestBuyers.TestBuyer own =
                testBuyers(Stubs.SECRET).create("drill", 1, algorithm).get(0);

        assertThat(JWSObject.parse(own.token()).getHeader().getAlgorithm()).hasToString(algorithm.name());

        assertThat(strict.buyerOf(own.token()).block()).isEqualTo(new Buyer(own.buyerId(), BuyerRisk.GOOD, "drill"));
        assertThatThrownBy(() -> strict.buyerOf(testBuyers("the-secret-of-some-other-deployment")
                                .create("drill", 1, algorithm)
                                .get(0)
                                .token())
                        .block())
                .hasMessageContaining("signature");
    }

    @Test
    void theWarmUpHasTokensOfEachKindAndItsKeysCountOnlyHereAndInItsSale() throws ParseException {
        published.set(new JWKSet());
        JwtSettings settings = new JwtSettings(SECRET, "", jwksUrl(), "shop", "seckill", "sub");
        WarmUpTokens warmUp = new WarmUpTokens(settings, TEST_BUYERS, signatures);
        BuyerTokens own =
                new BuyerTokens(settings, TEST_BUYERS, TokensFixture.SESSIONS, signatures, warmUp, Clock.systemUTC());

        List<String> made = warmUp.create("drill", 6);

        assertThat(made)
                .map(token -> own.buyerOf(token).block().onlySale())
                .containsExactly("drill", null, "drill", "drill", "drill", "drill");
        assertThat(JWSObject.parse(made.get(3)).getHeader().getAlgorithm()).isEqualTo(JWSAlgorithm.RS256);
        assertThat(JWSObject.parse(made.get(5)).getHeader().getAlgorithm()).isEqualTo(JWSAlgorithm.ES256);
        refuses(tokens(settings), made.get(5), "signature");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void nativeCodeLoadsWhereItShould() {
        assertThat(Signatures.loadNativeCode()).isNotNull();
    }

    @Test
    void thePreviousSecretIsAcceptedBesideTheCurrentOneAndNoOther() {
        String current = "the-secret-that-takes-over-of-32-bytes";
        BuyerTokens rotating = tokens(new JwtSettings(current, SECRET, "", "", "", "sub"));

        for (String secret : List.of(current, SECRET)) {
            assertThat(rotating.buyerOf(TestTokens.hs256(claims("ann").build(), secret))
                            .block())
                    .isNotNull();
        }
        refuses(rotating, TestTokens.hs256(claims("ann").build(), "a-third-secret-of-at-least-32-bytes"), "signature");
        refuses(tokens(new JwtSettings(current, "", "", "", "", "sub")), TestTokens.of("ann"), "signature");
    }

    @Test
    void theBuyersIdMayStandInAnotherClaimWhichOurOwnTokensNeedNot() {
        JwtSettings settings = new JwtSettings(SECRET, "", "", "", "", "actor_id");
        BuyerTokens medusa = tokens(settings);
        List<String> warmUp = new WarmUpTokens(settings, TEST_BUYERS, signatures).create("drop", 2);

        assertThat(Stream.of(
                        TestTokens.hs256(
                                claims("not this").claim("actor_id", "cus_1").build(), SECRET),
                        TestTokens.hs256(claims(null).claim("actor_id", 7).build(), SECRET),
                        SESSIONS.create("ann", Map.of()).token()))
                .map(token -> medusa.buyerOf(token).block().id())
                .containsExactly("cus_1", "7", "ann");
        assertThat(warmUp).allMatch(token -> medusa.buyerOf(token).block().id().startsWith("test-"));
        refuses(medusa, TestTokens.of("ann"), "'actor_id' claim");
    }

    @Test
    void aSessionCannotBePiecedTogetherFromOtherTokens() {
        String[] session = SESSIONS.create("ann", Map.of()).token().split("\\.", -1);
        String[] test = TEST_BUYERS.create("drop", 1).get(0).token().split("\\.", -1);

        refuses(tokens, String.join(".", session[0], test[1], test[2]), "signature");
        refuses(tokens, String.join(".", session[0], test[1], session[2]), "signature");
    }
}
