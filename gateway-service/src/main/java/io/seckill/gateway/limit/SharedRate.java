package io.seckill.gateway.limit;

import java.util.List;
import reactor.core.publisher.Mono;

/** A cap on the calls that all gateways together make to someone else. While Redis is away, each has the whole of it. */
public final class SharedRate {
    private static final List<RateLimits.Subject> ALL = List.of(new RateLimits.Subject("all", ""));

    private final SharedLimits shared;

    SharedRate(SharedLimits shared) {
        this.shared = shared;
    }

    /** Counts the call if it is allowed. */
    public Mono<Boolean> allows() {
        return Mono.defer(
                () -> shared.buyers().allowsLocally("all") ? shared.refused(ALL).map(List::isEmpty) : Mono.just(false));
    }
}
