package io.seckill.engine.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.seckill.common.wire.Json;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.altcha.altcha.Altcha;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.env.MockEnvironment;
import reactor.core.publisher.Mono;

class ChallengesTest {
    private final LoadedSale sale = TestRedis.open(5, 5);
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private HttpServer provider;

    @Test
    void aProofOfWorkServesOneOrderOfItsOwnBuyerInItsOwnSale() throws Exception {
        ProofOfWork work = new ProofOfWork(500, Duration.ofMinutes(10), Clock.systemUTC());
        String solution = solve(work.terms(sale).create("alice", Instant.now()), 0);
        EligibilityResult cleared = work.verify(sale, "alice", solution).block();

        assertThat(Stream.of(
                                work.verify(sale, "bob", solution),
                                work.verify(TestRedis.open(1, 1), "alice", solution),
                                work.verify(LoadedSale.of(sale.definition(), 2), "alice", solution),
                                work.verify(
                                        sale, "alice", solve(work.terms(sale).create("alice", Instant.now()), 1)),
                                work.verify(sale, "alice", "e30="),
                                work.verify(sale, "alice", "?"),
                                work.verify(
                                        sale,
                                        "alice",
                                        solve(
                                                work.terms(sale)
                                                        .create(
                                                                "alice",
                                                                Instant.now().minusSeconds(660)),
                                                0)))
                        .map(ChallengesTest::word))
                .containsOnly("CHALLENGE_REQUIRED");
        assertThat(List.of(
                        TestBuyer.word(sale, "alice", "too many", 6, cleared),
                        TestBuyer.word(sale, "alice", "1", 1, cleared),
                        TestBuyer.word(sale, "alice", "1", 1, cleared),
                        TestBuyer.word(sale, "alice", "2", 1, cleared)))
                .containsExactly("LIMIT_REACHED", "ADMITTED", "REPLAY", "CHALLENGE_REQUIRED");
    }

    @Test
    void aCaptchaIsPassedOnlyOnTheProvidersWordAndOnlyByItsFirstBuyer() throws IOException {
        Captcha captcha = captcha("the secret", CircuitBreaker.ofDefaults("captcha"));

        assertThat(Stream.of("good+/=", "good+/=", "bad", "good-elsewhere", "good-robot")
                        .map(solution -> word(captcha.verify(sale, "alice", solution))))
                .containsExactly(
                        "CLEARED", "CLEARED", "CHALLENGE_REQUIRED", "CHALLENGE_REQUIRED", "CHALLENGE_REQUIRED");
        assertThat(word(captcha.verify(sale, "bob", "good+/="))).isEqualTo("CHALLENGE_REQUIRED");
        assertThat(captcha.terms(sale).create("alice", Instant.now())).containsEntry("siteKey", "the site");
    }

    @Test
    void aLowScoreFromHcaptchaMeansAPerson() throws IOException {
        Captcha captcha = captcha("the secret", CircuitBreaker.ofDefaults("captcha"), "/hcaptcha/siteverify");

        assertThat(word(captcha.verify(sale, "alice", "good-robot"))).isEqualTo("CLEARED");
    }

    @Test
    void aProviderThatFailsOrRefusesOurSecretIsA503AndIsSoonLeftAlone() throws IOException {
        Captcha captcha = captcha(
                "a wrong secret",
                CircuitBreaker.of(
                        "captcha",
                        CircuitBreakerConfig.custom()
                                .slidingWindowSize(4)
                                .minimumNumberOfCalls(4)
                                .build()));

        assertThat(IntStream.range(0, 10)
                        .mapToObj(n -> word(captcha.verify(sale, "alice", (n % 2 == 0 ? "good" : "crash") + n))))
                .containsOnly("UNAVAILABLE");
        assertThat(asked).hasSize(4);
    }

    @Test
    void aLongSolutionThatOneCopyHasPassedIsPassedByAnother() throws IOException {
        String solution = "good" + "x".repeat(12_000);
        Captcha first = captcha("the secret", CircuitBreaker.ofDefaults("first"));
        Captcha second = captcha("the secret", CircuitBreaker.ofDefaults("second"));

        EligibilityResult passed = first.verify(sale, "alice", solution).block();

        assertThat(passed.refusal()).isNull();
        assertThat(second.verify(sale, "alice", solution).block()).isEqualTo(passed);
        assertThat(word(second.verify(sale, "bob", solution))).isEqualTo("CHALLENGE_REQUIRED");
    }

    @Test
    void aVerdictThatWasLostIsAskedForAgainUnderItsKey() throws IOException {
        Captcha captcha = captcha("the secret", CircuitBreaker.ofDefaults("captcha"));

        assertThat(Stream.of("alice", "bob", "alice").map(buyer -> word(captcha.verify(sale, buyer, "good-but-lost"))))
                .containsExactly("UNAVAILABLE", "CHALLENGE_REQUIRED", "CLEARED");
    }

    @AfterEach
    void stopProvider() {
        if (provider != null) {
            provider.stop(0);
        }
    }

    /** A stand-in on loopback. It accepts a response once, and again only under the first call's idempotency key. */
    private void startProvider() throws IOException {
        Map<String, String> firstKeys = new ConcurrentHashMap<>();
        provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        provider.createContext("/", call -> {
            Map<String, String> form = Stream.of(
                            new String(call.getRequestBody().readAllBytes(), UTF_8).split("&"))
                    .map(pair -> pair.split("=", 2))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
            String response = form.get("response");
            String key = form.getOrDefault("idempotency_key", UUID.randomUUID().toString());
            String firstKey = firstKeys.putIfAbsent(response, key);
            boolean fails = response.startsWith("crash") || (response.endsWith("lost") && firstKey == null);
            String error = !form.get("secret").equals("the secret")
                    ? "invalid-input-secret"
                    : firstKey != null && !(firstKey.equals(key) && response.endsWith("lost"))
                            ? "timeout-or-duplicate"
                            : response.startsWith("good") ? null : "invalid-input-response";
            asked.add(response);
            byte[] answer = Json.bytes(
                    error == null
                            ? Map.of(
                                    "success",
                                    true,
                                    "hostname",
                                    response.contains("elsewhere") ? "other.test" : "shop.test",
                                    "score",
                                    response.contains("robot") ? 0.1 : 0.9)
                            : Map.of("success", false, "error-codes", List.of(error)));
            call.sendResponseHeaders(fails ? 500 : 200, answer.length);
            call.getResponseBody().write(answer);
            call.close();
        });
        provider.start();
    }

    private Captcha captcha(String secret, CircuitBreaker breaker) throws IOException {
        return captcha(secret, breaker, "/siteverify");
    }

    private Captcha captcha(String secret, CircuitBreaker breaker, String path) throws IOException {
        if (provider == null) {
            startProvider();
        }
        return new Captcha(
                new MockEnvironment()
                        .withProperty(
                                "seckill.captcha.verify-url",
                                "http://127.0.0.1:" + provider.getAddress().getPort() + path)
                        .withProperty("seckill.captcha.secret", secret)
                        .withProperty("seckill.captcha.site-key", "the site")
                        .withProperty("seckill.captcha.hostname", "shop.test")
                        .withProperty("seckill.captcha.timeout-millis", "60000"),
                breaker,
                TestRedis.STORE);
    }

    private static String solve(Map<String, Object> challenge, int offBy) throws Exception {
        Map<String, Object> payload = new HashMap<>(challenge);
        payload.put(
                "number",
                offBy
                        + Altcha.solveChallenge(
                                        (String) challenge.get("challenge"),
                                        (String) challenge.get("salt"),
                                        Altcha.DEFAULT_ALGORITHM,
                                        500,
                                        0)
                                .number);
        return Base64.getEncoder().encodeToString(Json.bytes(payload));
    }

    private static String word(Mono<EligibilityResult> verdict) {
        return verdict.map(eligible -> eligible.refusal() == null
                        ? "CLEARED"
                        : eligible.refusal().code().name())
                .block();
    }
}
