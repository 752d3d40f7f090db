package io.seckill.gateway.request;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.plumbing.reactive.Answers;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.gateway.auth.SessionTokens;
import io.seckill.gateway.limit.RateLimits;
import io.seckill.gateway.upstream.SessionSettings;
import io.seckill.gateway.upstream.ShopLogin;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * Exchanges the shop's own token for a JWT. Anyone can send one, and each costs a call to the shop. So an address may spend
 * only a tenth of the cap in vain: on tokens that are nobody's, or on buyers who have just had a session.
 */
@Component
class SessionRequests {
    private static final Duration WINDOW = Duration.ofSeconds(10);
    private static final int MOST_REMEMBERED = 200_000;
    private static final int LEAST_IN_VAIN = 50;
    private static final int TOKEN_CHARS = 8_192;

    private static final Problem NOBODY =
            Code.UNAUTHENTICATED.problem("The shop says that this token is not signed in.");
    private static final Problem IN_VAIN = Code.RATE_LIMITED.problem(
            "This address has asked for too many sessions in vain. Send the same request again.");

    private final Cache<String, AtomicInteger> inVain = forAWindow();
    private final Cache<String, Boolean> recentBuyers = forAWindow();
    private final SessionSettings settings;
    private final ShopLogin login;
    private final SessionTokens tokens;
    private final RateLimits limits;

    SessionRequests(SessionSettings settings, ShopLogin login, SessionTokens tokens, RateLimits limits) {
        this.settings = settings;
        this.login = login;
        this.tokens = tokens;
        this.limits = limits;
    }

    Mono<Void> serve(MatchedRequest call, ServerWebExchange exchange) {
        ServerHttpResponse response = exchange.getResponse();
        if (settings.url().isEmpty()) {
            throw Code.NOT_FOUND.exception("This gateway gives no sessions, since SECKILL_SESSION_URL is not set.");
        }
        String token = call.bearerToken();
        if (token == null || token.length() > TOKEN_CHARS || !token.matches("[ -~]+")) {
            throw Code.UNAUTHENTICATED.exception(
                    "Send the shop's token in the header 'Authorization: Bearer', as up to " + TOKEN_CHARS
                            + " ASCII characters.");
        }
        String address = limits.addressOf(exchange.getRequest());
        AtomicInteger wasted = inVain.get(address, first -> new AtomicInteger());
        if (!address.isEmpty() && wasted.get() >= Math.max(LEAST_IN_VAIN, settings.rate())) {
            return Answers.problem(response, IN_VAIN);
        }
        // A shop may also answer a token that is nobody's with an error.
        return login.whoIs(token)
                .doOnError(ShopLogin::hasFailed, failure -> wasted.incrementAndGet())
                .flatMap(found -> {
                    if (found.isEmpty()
                            || recentBuyers.asMap().putIfAbsent(found.get().id(), true) != null) {
                        wasted.incrementAndGet();
                    }
                    response.getHeaders().setCacheControl("no-store");
                    return found.map(member -> Answers.ok(response, tokens.create(member.id(), member.claims())))
                            .orElseGet(() -> Answers.problem(response, NOBODY));
                });
    }

    private static <V> Cache<String, V> forAWindow() {
        return Caffeine.newBuilder()
                .expireAfterWrite(WINDOW)
                .maximumSize(MOST_REMEMBERED)
                .executor(Runnable::run)
                .build();
    }
}
