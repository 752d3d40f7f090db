package io.seckill.gateway.upstream;

import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.ChannelOption;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.limit.SharedRate;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.reactive.ReactorClientHttpConnector;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.ClientResponse;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Asks the shop's "who am I" route about a token, no more often than it can bear. Neither is ever logged. */
@Component
public class ShopLogin {
    private static final Logger log = LoggerFactory.getLogger(ShopLogin.class);

    /** So a login that slows down is asked less often. */
    private static final int IN_FLIGHT = 64;

    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** The token has to fit in a header of every request. */
    private static final int CLAIM_BYTES = 4_096;

    private static final Problem AT_CAP = Code.UNAVAILABLE.problem(
            "The shop's login has all the calls that it can take. Send the same request again.");
    private static final Problem AWAY =
            Code.UNAVAILABLE.problem("The shop's login is not answering. Send the same request again.");

    public record Member(String id, Map<String, JsonNode> claims) {}

    private final OutageLog outages = new OutageLog(log);
    private final Cap inFlight = new Cap(IN_FLIGHT, AT_CAP);
    private final SessionSettings settings;
    private final Map<String, JsonPointer> claims;
    private final SharedRate rate;
    private final MeterRegistry meters;
    private final WebClient http;

    ShopLogin(SessionSettings settings, RateLimits limits, MeterRegistry meters) {
        this.settings = settings;
        this.claims = settings.claimPointers();
        this.rate = limits.sharedRate("login", settings.rate());
        this.meters = meters;
        ConnectionProvider pool = ConnectionProvider.builder("shop-login")
                .maxConnections(IN_FLIGHT)
                // Node.js ends an idle connection after 5 s.
                .maxIdleTime(Duration.ofSeconds(4))
                .build();
        this.http = WebClient.builder()
                .clientConnector(new ReactorClientHttpConnector(
                        HttpClient.create(pool).option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 2_000)))
                .build();
    }

    /** Empty if the shop says that the token is nobody's. It fails with the 503 to answer. */
    public Mono<Optional<Member>> whoIs(String token) {
        return rate.allows()
                .flatMap(allowed -> allowed ? inFlight.around(ask(token)) : Mono.error(AT_CAP.exception()))
                .doOnNext(member -> count(member.isPresent() ? "signed_in" : "refused"))
                .doOnError(ProblemException.class, e -> count(e.problem() == AT_CAP ? "at_cap" : "away"));
    }

    /** Whether the shop was asked, and gave no usable answer. */
    public static boolean hasFailed(Throwable failure) {
        return failure instanceof ProblemException known && known.problem() == AWAY;
    }

    private Mono<Optional<Member>> ask(String token) {
        boolean usual = settings.header().equalsIgnoreCase(HttpHeaders.AUTHORIZATION);
        return http.get()
                .uri(URI.create(settings.url()))
                .accept(MediaType.APPLICATION_JSON)
                .header(settings.header(), usual ? "Bearer " + token : token)
                .exchangeToMono(this::read)
                .timeout(TIME_LIMIT)
                .onErrorMap(failure -> {
                    outages.warn("SECKILL_SESSION_URL gave no usable answer, so nobody can sign in", failure);
                    return AWAY.exception();
                });
    }

    /** A redirect leads to a page for signing in. It is not followed, since the token would go along. */
    private Mono<Optional<Member>> read(ClientResponse answer) {
        HttpStatusCode status = answer.statusCode();
        if (status.is2xxSuccessful()) {
            return answer.bodyToMono(byte[].class).map(this::memberIn).defaultIfEmpty(Optional.empty());
        }
        if (status.is3xxRedirection()) {
            outages.warn("SECKILL_SESSION_URL answered with a redirect, which counts as \"not signed in\"");
        }
        boolean no = status.is3xxRedirection()
                || status.isSameCodeAs(HttpStatus.BAD_REQUEST)
                || status.isSameCodeAs(HttpStatus.UNAUTHORIZED)
                || status.isSameCodeAs(HttpStatus.FORBIDDEN);
        return no ? Mono.just(Optional.empty()) : Mono.error(new IOException("It answered " + status));
    }

    private Optional<Member> memberIn(byte[] body) {
        JsonNode answer = parse(body);
        JsonNode id = answer.at(settings.buyer());
        if (!(id.isString() || id.isIntegralNumber()) || !Ids.isBuyerId(id.asString())) {
            return Optional.empty();
        }
        Map<String, JsonNode> found = new LinkedHashMap<>();
        claims.forEach((name, pointer) -> found.put(name, answer.at(pointer)));
        found.values().removeIf(value -> value.isMissingNode() || value.isNull());
        if (Json.bytes(found).length > CLAIM_BYTES) {
            throw new IllegalArgumentException("SECKILL_SESSION_CLAIMS name more than " + CLAIM_BYTES + " bytes of it");
        }
        return Optional.of(new Member(id.asString(), found));
    }

    /** Some shops answer a visitor with a page. */
    private static JsonNode parse(byte[] body) {
        try {
            return Json.read(body, JsonNode.class);
        } catch (IllegalArgumentException notJson) {
            return MissingNode.getInstance();
        }
    }

    private void count(String result) {
        meters.counter("seckill.sessions", "result", result).increment();
    }
}
