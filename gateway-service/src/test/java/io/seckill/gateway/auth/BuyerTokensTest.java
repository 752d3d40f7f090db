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
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.PlainJWT;
import com.sun.net.httpserver.HttpServer;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.fixture.contracts.Stubs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.mock.env.MockEnvironment;

class BuyerTokensTest {
    private static final TestBuyers TEST_BUYERS = testBuyers(Stubs.SECRET);
    private final BuyerTokens tokens = new BuyerTokens(new JwtSettings(SECRET, "", "", ""), TEST_BUYERS);
    private final AtomicReference<JWKSet> published = new AtomicReference<>();
    private final AtomicInteger fetches = new AtomicInteger();
    private HttpServer shop;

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
    }

    @Test
    void theSubjectIsTheBuyer() {
        assertThat(tokens.buyerOf(TestTokens.of(" 张三 ")).block().id()).isEqualTo(" 张三 ");
        assertThat(tokens.buyerOf(TestTokens.of("😀".repeat(128))).block().id()).hasSize(256);
        assertThat(tokens.buyerOf(hs256(claims(9_007_199_254_740_993L).build(), SECRET))
                        .block()
                        .id())
                .isEqualTo("9007199254740993");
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
    void issuerAndAudienceAreCheckedWhenConfigured() {
        BuyerTokens strict = new BuyerTokens(new JwtSettings(SECRET, "", "shop", "seckill"), TEST_BUYERS);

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
        BuyerTokens strict = new BuyerTokens(new JwtSettings(SECRET, "", "", "app"), TEST_BUYERS);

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
        var unused = new BuyerTokens(
                new JwtSettings("", "http://127.0.0.1:" + shop.getAddress().getPort(), issuer, audience), TEST_BUYERS);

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
        assertThatThrownBy(() -> new BuyerTokens(new JwtSettings("short", "", "", ""), TEST_BUYERS))
                .hasMessage("SECKILL_JWT_SECRET must have at least 32 bytes.");
    }

    private BuyerTokens withJwks() {
        return new BuyerTokens(
                new JwtSettings("", "http://127.0.0.1:" + shop.getAddress().getPort() + "/jwks", "", ""), TEST_BUYERS);
    }

    private static ECKey ecKey(String id) throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
    }

    private static String es256(ECKey key) throws JOSEException {
        return TestTokens.sign(
                claims("e").build(),
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(),
                new ECDSASigner(key));
    }

    private static void refuses(BuyerTokens tokens, String token, String cause) {
        assertThatThrownBy(() -> tokens.buyerOf(token).block())
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problem().code()).isEqualTo(Code.UNAUTHENTICATED));
    }

    @Test
    void aTestBuyerNeedsNoneOfTheShopsSettingsAndOnlyThisDeploymentCanMakeOne() {
        BuyerTokens strict = new BuyerTokens(new JwtSettings(SECRET, "", "shop", "seckill"), TEST_BUYERS);
        TestBuyers.TestBuyer own = TEST_BUYERS.create("drill", 1).get(0);

        assertThat(strict.buyerOf(own.token()).block()).isEqualTo(new Buyer(own.buyerId(), BuyerRisk.GOOD, "drill"));
        assertThatThrownBy(() -> strict.buyerOf(testBuyers("the-secret-of-some-other-deployment")
                                .create("drill", 1)
                                .get(0)
                                .token())
                        .block())
                .hasMessageContaining("signature");
        assertThat(strict.samples("drill", 2))
                .map(token -> strict.buyerOf(token).block().onlySale())
                .containsExactly("drill", null);
    }

    private static TestBuyers testBuyers(String secret) {
        return new TestBuyers(
                new InternalSecret(new MockEnvironment().withProperty("seckill.internal-secret", secret)));
    }
}
