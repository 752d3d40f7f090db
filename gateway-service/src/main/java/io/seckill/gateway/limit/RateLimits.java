package io.seckill.gateway.limit;

import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.seckill.common.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.cloud.gateway.filter.ratelimit.RedisRateLimiter;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** The limits per buyer and per address, in two stages: a free local one, and one in Redis for what is forwarded. */
@Component
public class RateLimits {
    private final Limit buyers;
    private final Limit addresses;
    private final ClientAddresses clients;
    private final SharedLimits shared;
    private final Offenders offenders;

    RateLimits(LimitSettings settings, RedisRateLimiter redis, CircuitBreakerRegistry breakers, Offenders offenders) {
        this.offenders = offenders;
        this.buyers = new Limit("buyer", settings.buyerRate(), settings.buyerBurst());
        this.addresses = new Limit("address", settings.addressRate(), settings.addressBurst());
        this.clients = new ClientAddresses(settings.trustedProxies());
        this.shared = new SharedLimits(redis, breakers.circuitBreaker("rate-limits"), List.of(buyers, addresses));
    }

    /** The refusal, if any. The buyer comes first, so that one buyer's flood does not use up a shared address. */
    public @Nullable Problem checkLocally(ServerHttpRequest request, @Nullable String buyerId) {
        if (buyerId != null && !buyers.allowsLocally(buyerId)) {
            offenders.refused(buyerId);
            return buyers.refusal;
        }
        return addresses.isOn() && !addresses.allowsLocally(clients.of(request)) ? addresses.refusal : null;
    }

    /** The refusal, or empty. */
    public Mono<Problem> checkShared(ServerHttpRequest request, String buyerId) {
        return shared.allows(buyers, buyerId).flatMap(allowed -> {
            if (!allowed) {
                offenders.refused(buyerId);
                return Mono.just(buyers.refusal);
            }
            return addresses.isOn()
                    ? shared.allows(addresses, clients.of(request))
                            .mapNotNull(alsoAllowed -> alsoAllowed ? null : addresses.refusal)
                    : Mono.empty();
        });
    }
}
