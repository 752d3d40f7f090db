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
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.fixture.contracts.Stubs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.Provider;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.mock.env.MockEnvironment;

/** With native code, where that loads. */
class BuyerTokensTest {
    private static final TestBuyers TEST_BUYERS = testBuyers(Stubs.SECRET);
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final boolean nativeCode;
    private final Signatures signatures;
    private final BuyerTokens tokens;
    private final AtomicReference<JWKSet> published = new AtomicReference<>();
    private final AtomicInteger fetches = new AtomicInteger();
    private HttpServer shop;

    BuyerTokensTest() {
        Provider provider = provider();
        this.nativeCode = provider != null;
        this.signatures = new Signatures(provider, meters);
        this.tokens = tokens(new JwtSettings(SECRET, "", "", ""));
    }

    Provider provider() {
        return Signatures.loadNativeCode();
    }

    @BeforeEach
    void publishKeys() throws IOException {
        shop = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        shop.createContext("/", exchange -> {
            fetches.incrementAndGet();
            exchange.sendResponseHeaders(published.get() == null ? 500 : 200, 0);
            exchange.getResponseBody().write(String.valueOf(published.get()).getBytes(UTF_8));
            exchange.close();
        });
        shop.start();
    }

    @AfterEach
    void stop() {
        shop.stop(0);
        signatures.destroy();
    }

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
    void aRightSignatureDoesNotExcuseAnUnknownCriticalHeaderOrAnAmbiguousPayload() throws JOSEException {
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
        for (String payload : List.of(
                "{\"sub\":\"a\",\"sub\":\"b\",\"exp\":9999999999}",
                "{\"sub\":\"a\",\"exp\":9999999999}{}",
                "[]",
                "null")) {
            JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(payload));
            token.sign(signer);
            refuses(tokens, token.serialize(), "'exp'");
        }
    }

    @Test
    void issuerAndAudienceAreCheckedWhenConfigured() {
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "shop", "seckill"));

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
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "", "app"));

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

    @ParameterizedTest
    @CsvSource({"'', '', true", "shop, '', true", "'', app, true", "shop, app, false"})
    @ExtendWith(OutputCaptureExtension.class)
    void publishedKeysWithoutIssuerAndAudienceStartWithAWarning(
            String issuer, String audience, boolean warns, CapturedOutput log) {
        var unused = tokens(
                new JwtSettings("", "http://127.0.0.1:" + shop.getAddress().getPort(), issuer, audience));

        assertThat(log.toString().contains("UNSAFE: SECKILL_JWT_JWKS_URL")).isEqualTo(warns);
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
        assertThatThrownBy(() -> tokens(new JwtSettings("short", "", "", "")))
                .hasMessage("SECKILL_JWT_SECRET must have at least 32 bytes.");
    }

    private BuyerTokens withJwks() {
        return tokens(new JwtSettings("", jwksUrl(), "", ""));
    }

    private static ECKey ecKey(String id) throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
    }

    private static String es256(ECKey key) throws JOSEException {
        return sign(key, claims("e").build());
    }

    private static void refuses(BuyerTokens tokens, String token, String cause) {
        assertThatThrownBy(() -> tokens.buyerOf(token).block())
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problem().code()).isEqualTo(Code.UNAUTHENTICATED));
    }

    @ParameterizedTest
    @EnumSource
    void aTestBuyerNeedsNoneOfTheShopsSettingsAndOnlyThisDeploymentCanMakeOne(TestBuyers.Algorithm algorithm)
            throws ParseException {
        BuyerTokens strict = tokens(new JwtSettings(SECRET, "", "shop", "seckill"));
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
        JwtSettings settings = new JwtSettings(SECRET, jwksUrl(), "shop", "seckill");
        WarmUpTokens warmUp = new WarmUpTokens(settings, TEST_BUYERS, signatures);
        BuyerTokens own = new BuyerTokens(settings, TEST_BUYERS, signatures, warmUp);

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

    private double checks() {
        return meters.counter("seckill.signature.checks").count();
    }

    private static JWK key(String algorithm) throws JOSEException {
        return algorithm.equals("ES256")
                ? ecKey("key")
                : new RSAKeyGenerator(2048).keyID("key").generate();
    }

    private static String sign(JWK key, JWTClaimsSet claims) throws JOSEException {
        return TestTokens.sign(
                claims,
                new JWSHeader.Builder(key instanceof ECKey ? JWSAlgorithm.ES256 : JWSAlgorithm.RS256)
                        .keyID(key.getKeyID())
                        .build(),
                new DefaultJWSSignerFactory().createJWSSigner(key));
    }

    private String jwksUrl() {
        return "http://127.0.0.1:" + shop.getAddress().getPort() + "/jwks";
    }

    private BuyerTokens tokens(JwtSettings settings) {
        return new BuyerTokens(settings, TEST_BUYERS, signatures, new WarmUpTokens(settings, TEST_BUYERS, signatures));
    }

    private static TestBuyers testBuyers(String secret) {
        return new TestBuyers(
                new InternalSecret(new MockEnvironment().withProperty("seckill.internal-secret", secret)),
                new Signatures((Provider) null, new SimpleMeterRegistry()));
    }
}
