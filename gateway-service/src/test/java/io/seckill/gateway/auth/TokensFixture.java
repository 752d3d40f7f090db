package io.seckill.gateway.auth;

import static io.seckill.gateway.auth.TestTokens.SECRET;
import static io.seckill.gateway.auth.TestTokens.claims;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.fixture.contracts.Stubs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.Provider;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.mock.env.MockEnvironment;

/** A shop that publishes its keys on loopback, and tokens signed with them. */
abstract class TokensFixture {
    static final TestBuyers TEST_BUYERS = testBuyers(Stubs.SECRET);
    static final SessionTokens SESSIONS = new SessionTokens(
            new InternalSecret(new MockEnvironment().withProperty("seckill.internal-secret", Stubs.SECRET)),
            Clock.systemUTC());
    final MeterRegistry meters = new SimpleMeterRegistry();
    final boolean nativeCode;
    final Signatures signatures;
    final BuyerTokens tokens;
    final AtomicReference<JWKSet> published = new AtomicReference<>();
    final AtomicInteger fetches = new AtomicInteger();
    HttpServer shop;

    TokensFixture() {
        Provider provider = provider();
        this.nativeCode = provider != null;
        this.signatures = new Signatures(provider, meters);
        this.tokens = tokens(new JwtSettings(SECRET, "", "", "", "", "sub"));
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

    BuyerTokens withJwks() {
        return tokens(new JwtSettings("", "", jwksUrl(), TestTokens.ISSUER, "", "sub"));
    }

    static ECKey ecKey(String id) throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyID(id).generate();
    }

    static String es256(ECKey key) throws JOSEException {
        return sign(key, claims("e").build());
    }

    static void refuses(BuyerTokens tokens, String token, String cause) {
        assertThatThrownBy(() -> tokens.buyerOf(token).block())
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        e -> assertThat(e.problem().code()).isEqualTo(Code.UNAUTHENTICATED));
    }

    double checks() {
        return meters.counter("seckill.signature.checks").count();
    }

    static JWK key(String algorithm) throws JOSEException {
        return algorithm.equals("ES256")
                ? ecKey("key")
                : new RSAKeyGenerator(2048).keyID("key").generate();
    }

    static String sign(JWK key, JWTClaimsSet claims) throws JOSEException {
        return TestTokens.sign(
                claims,
                new JWSHeader.Builder(key instanceof ECKey ? JWSAlgorithm.ES256 : JWSAlgorithm.RS256)
                        .keyID(key.getKeyID())
                        .build(),
                new DefaultJWSSignerFactory().createJWSSigner(key));
    }

    String jwksUrl() {
        return "http://127.0.0.1:" + shop.getAddress().getPort() + "/jwks";
    }

    BuyerTokens tokens(JwtSettings settings) {
        return new BuyerTokens(
                settings,
                TEST_BUYERS,
                TokensFixture.SESSIONS,
                signatures,
                new WarmUpTokens(settings, TEST_BUYERS, signatures),
                Clock.systemUTC());
    }

    static TestBuyers testBuyers(String secret) {
        return new TestBuyers(
                new InternalSecret(new MockEnvironment().withProperty("seckill.internal-secret", secret)),
                new Signatures((Provider) null, new SimpleMeterRegistry()),
                Clock.systemUTC());
    }
}
