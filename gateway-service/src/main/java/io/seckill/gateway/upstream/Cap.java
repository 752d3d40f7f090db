package io.seckill.gateway.upstream;

import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.bulkhead.BulkheadFullException;
import io.github.resilience4j.reactor.bulkhead.operator.BulkheadOperator;
import io.seckill.common.wire.problem.Problem;
import reactor.core.publisher.Mono;

/** Refuses a call at once, and queues none, while so many are under way. */
final class Cap {
    private final Bulkhead places;
    private final Problem full;

    Cap(int most, Problem full) {
        this.full = full;
        this.places = Bulkhead.of(
                "calls",
                BulkheadConfig.custom()
                        .maxConcurrentCalls(most)
                        .writableStackTraceEnabled(false)
                        .build());
    }

    <T> Mono<T> around(Mono<T> call) {
        return call.transformDeferred(BulkheadOperator.of(places))
                .onErrorMap(BulkheadFullException.class, refused -> full.exception());
    }
}
