package io.seckill.engine.eligibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.seckill.common.challenge.ChallengeTerms;
import io.seckill.common.plumbing.Hmac;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.PropertyResolver;
import org.springframework.web.reactive.function.BodyInserters;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A provider that speaks the {@code siteverify} protocol, as Turnstile, hCaptcha and reCAPTCHA do. */
final class Captcha implements Challenges {
    private static final Logger log = LoggerFactory.getLogger(Captcha.class);

    private static final int MOST_SOLUTION_CHARS = 16_000;
    private static final double USUAL_LEAST_SCORE = 0.5;

    /** The longest that a provider's solution is good for. */
    private static final Duration PASS_LIFE = Duration.ofMinutes(5);

    private static final EligibilityResult UNVERIFIED = EligibilityResult.refused(Code.UNAVAILABLE.problem(
            "The captcha provider cannot check the solution now. Send the same request again."));

    private final WebClient http = WebClient.create();
    private final OutageLog outage = new OutageLog(log);
    private final CircuitBreaker breaker;
    private final Duration timeLimit;
    private final URI address;
    private final String secret;
    private final String siteKey;
    private final String hostname;
    private final double leastScore;

    private final RedisStore redis;

    Captcha(PropertyResolver settings, CircuitBreaker breaker, RedisStore redis) {
        String url = settings.getProperty("seckill.captcha.verify-url", "");
        this.secret = settings.getProperty("seckill.captcha.secret", "");
        this.siteKey = settings.getProperty("seckill.captcha.site-key", "");
        if (!url.matches("https?://[\\w.:/-]+") || secret.isEmpty() || siteKey.isEmpty()) {
            throw new SettingException(
                    "SECKILL_CAPTCHA_VERIFY_URL must be a web address, and needs SECKILL_CAPTCHA_SECRET and SECKILL_CAPTCHA_SITE_KEY.");
        }
        this.address = URI.create(url);
        this.timeLimit = Duration.ofMillis(settings.getProperty("seckill.captcha.timeout-millis", Long.class, 2_000L));
        this.hostname = settings.getProperty("seckill.captcha.hostname", "");
        // hCaptcha's score is the risk, so there a low one means a person.
        this.leastScore = settings.getProperty(
                "seckill.captcha.min-score", Double.class, url.contains("hcaptcha") ? 0 : USUAL_LEAST_SCORE);
        this.breaker = breaker;
        this.redis = redis;
    }

    @Override
    public ChallengeTerms terms(LoadedSale sale) {
        return new ChallengeTerms(siteKey, null, 0, 0);
    }

    @Override
    public Mono<EligibilityResult> verify(LoadedSale sale, String buyerId, String solution) {
        if (solution.length() > MOST_SOLUTION_CHARS) {
            return Mono.just(Challenges.wrong("is too long"));
        }
        String proofId = Hmac.hex(
                sale.definition().orderKey(), "\ncaptcha\n" + sale.generation() + '\n' + solution + '\n' + buyerId, 8);
        // A provider accepts a solution once, and a retry may reach any copy, so a pass is kept in Redis.
        // It is looked for again after a refusal, since the first try may have been under way meanwhile.
        Mono<EligibilityResult> passed = redis.isCaptchaPassed(proofId)
                .filter(found -> found)
                .map(found -> new EligibilityResult(null, proofId));
        return passed.switchIfEmpty(Mono.defer(() -> askProvider(solution, proofId))
                .flatMap(verdict -> verdict.refusal() == null
                        ? redis.markCaptchaPassed(proofId, PASS_LIFE)
                                .onErrorComplete()
                                .thenReturn(verdict)
                        : passed.defaultIfEmpty(verdict)));
    }

    /** With the same {@code idempotency_key}, Turnstile repeats its verdict, which covers one that was lost on its way here. */
    private Mono<EligibilityResult> askProvider(String solution, String proofId) {
        return http.post()
                .uri(address)
                .body(BodyInserters.fromFormData("secret", secret)
                        .with("response", solution)
                        .with(
                                "idempotency_key",
                                UUID.nameUUIDFromBytes(proofId.getBytes(UTF_8)).toString()))
                .exchangeToMono(answer ->
                        answer.statusCode().is5xxServerError() ? answer.createError() : answer.bodyToMono(String.class))
                .single()
                .timeout(timeLimit)
                .map(answer -> judge(Json.read(answer, ObjectNode.class), proofId))
                .doOnError(failure -> outage.warn("The captcha provider gave no verdict, so buyers get 503", failure))
                .transformDeferred(CircuitBreakerOperator.of(breaker))
                .onErrorReturn(UNVERIFIED);
    }

    private EligibilityResult judge(JsonNode answer, String proofId) {
        String errors = answer.path("error-codes").toString();
        if (!answer.has("success") || errors.contains("secret") || errors.contains("internal-error")) {
            throw new IllegalStateException("It is set up wrongly or failing: " + errors);
        }
        if (!answer.get("success").booleanValue(false)
                || (!hostname.isEmpty()
                        && !hostname.equals(answer.path("hostname").asString("")))
                || answer.path("score").asDouble(1) < leastScore) {
            return Challenges.wrong("was not accepted by the captcha provider");
        }
        return new EligibilityResult(null, proofId);
    }
}
