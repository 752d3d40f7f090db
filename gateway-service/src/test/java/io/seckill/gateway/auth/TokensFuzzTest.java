package io.seckill.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.nimbusds.jose.util.Base64URL;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.security.Provider;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The damaged parts are signed rightly, so that they are read to their end. */
class TokensFuzzTest {
    private static final Cap CAP = new Cap(32_000_000, Duration.ofSeconds(2));
    private static final JwtSettings SETTINGS = new JwtSettings(TestTokens.SECRET, "", "", "shop", "app", "sub");
    private static final Signatures SIGNATURES = new Signatures((Provider) null, new SimpleMeterRegistry());
    private static final BuyerTokens TOKENS = new BuyerTokens(
            SETTINGS,
            TokensFixture.TEST_BUYERS,
            TokensFixture.SESSIONS,
            SIGNATURES,
            new WarmUpTokens(SETTINGS, TokensFixture.TEST_BUYERS, SIGNATURES),
            Clock.systemUTC());
    private static final byte[] HEADER = "{\"alg\": \"HS256\", \"kid\": \"k\", \"x\": [1]}".getBytes(UTF_8);
    private static final byte[] CLAIMS = """
            {"sub": "ann", "exp": 9999999999, "nbf": 1, "iss": "shop", "aud": ["app"], "risk": [1]}""".getBytes(UTF_8);
    private static final String[] WORDS = {
        "[", "]", "{\"a\":", "\"", "\\", "\\ud800", "9", "e999", "-", ".", "null", "\"crit\":[],", "\"jwk\":{},"
    };

    @Provide
    Arbitrary<String> tokens() {
        return Arbitraries.oneOf(
                Damage.to(List.of(HEADER), WORDS).map(header -> signed(header, CLAIMS)),
                Damage.to(List.of(CLAIMS), WORDS).map(claims -> signed(HEADER, claims)),
                Damage.to(List.of(signed(HEADER, CLAIMS).getBytes(UTF_8)), ".", "=", " ", "A")
                        .map(token -> new String(token, UTF_8)));
    }

    @Property(tries = 3_000, seed = "26")
    void aTokenNamesABuyerOrIsRefusedWithA401WithinTheCap(@ForAll("tokens") String token) {
        CAP.check(() -> {
            try {
                assertThat(TOKENS.buyerOf(token).block().id()).matches(Ids::isBuyerId);
            } catch (ProblemException refused) {
                assertThat(refused.problem().code()).isEqualTo(Code.UNAUTHENTICATED);
            }
        });
    }

    private static String signed(byte[] header, byte[] claims) {
        String text = Base64URL.encode(header) + "." + Base64URL.encode(claims);
        return text + "."
                + Base64URL.encode(Hashing.hmacSha256(TestTokens.SECRET.getBytes(UTF_8))
                        .hashString(text, UTF_8)
                        .asBytes());
    }
}
