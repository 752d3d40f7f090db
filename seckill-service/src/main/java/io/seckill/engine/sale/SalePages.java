package io.seckill.engine.sale;

import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import java.time.Clock;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Puts a sale's public page together from Redis. */
@Component
record SalePages(SaleFinder finder, ShardReader reader, Clock clock) {
    Mono<SalePage> of(String id) {
        return finder.withFreshSale(id, sale -> reader.read(sale).flatMap(this::of))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> Mono.just(SalePage.of(
                                closed.sale(), SaleState.CLOSED, item -> 0, LineCounts.NONE, clock.instant())));
    }

    Mono<SalePage> of(ShardReadings now) {
        return reader.line(now.sale())
                .map(line -> SalePage.of(now.sale().definition(), now.state(), now::left, line, clock.instant()));
    }
}
