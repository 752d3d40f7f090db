package io.seckill.engine.sale;

import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.sale.ReadProgressScript.Progress;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.shard.ShardReadings;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Puts a sale's public page together from Redis. */
@Component
record SalePages(SaleFinder finder, ShardReader reader, RedisStore redis, Clock clock) {
    Mono<SalePage> of(String id) {
        return finder.withFreshSale(id, sale -> reader.read(sale).flatMap(this::of))
                .onErrorResume(
                        SaleClosed.class,
                        closed -> Mono.just(
                                SalePage.withoutLine(closed.sale(), SaleState.CLOSED, item -> 0, clock.instant())));
    }

    Mono<SalePage> of(ShardReadings now) {
        SaleDefinition sale = now.sale().definition();
        Instant askedAt = clock.instant();
        return reader.line(now.sale())
                .flatMap(line -> (line.drawn() && line.queued() > 0 && sale.raffle() == null
                                ? ReadProgressScript.run(redis, now.sale())
                                : Mono.just(Map.<String, List<Progress>>of()))
                        .map(progress -> SalePage.of(sale, now.state(), now::left, line, progress, askedAt)));
    }
}
