package io.seckill.engine.metrics;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.LoadedSales;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What waits in Redis, over all open sales. Every copy reports the same. */
@Component
class RedisGauges {
    private static final Lua READ_OUTBOX = new Lua("read-outbox");

    private final RedisStore store;
    private final LoadedSales sales;
    private final ShardReader reader;
    private final PolledGauges gauges;
    private final DoubleConsumer unsent;
    private final DoubleConsumer ageSeconds;
    private final DoubleConsumer waiting;
    private Map<String, String> oldestByOutbox = Map.of();

    RedisGauges(RedisStore store, LoadedSales sales, ShardReader reader, MeterRegistry meters) {
        this.store = store;
        this.sales = sales;
        this.reader = reader;
        this.gauges = new PolledGauges(meters, "redis");
        this.unsent = gauges.gauge("seckill.outbox.purchases");
        this.ageSeconds = gauges.gauge("seckill.outbox.age.seconds");
        this.waiting = gauges.gauge("seckill.line.buyers");
    }

    @Scheduled(fixedDelay = 5_000)
    void read() {
        gauges.take(() -> {
            List<LoadedSale> open = requireNonNull(sales.all().collectList().block());
            readOutboxes(open);
            waiting.accept(requireNonNull(Flux.fromIterable(open)
                    .concatMap(sale -> reader.line(sale).onErrorComplete(ShardNotReady.class))
                    .reduce(0L, (sum, line) -> sum + line.waiting())
                    .block()));
        });
    }

    private void readOutboxes(List<LoadedSale> open) {
        Map<String, Reply> outboxes = requireNonNull(Flux.fromIterable(open)
                .flatMapIterable(LoadedSale::shards)
                .flatMap(this::readOutbox, 16)
                .collectMap(Map.Entry::getKey, Map.Entry::getValue)
                .block());
        unsent.accept((double)
                outboxes.values().stream().mapToLong(reply -> reply.number(0)).sum());
        ageSeconds.accept(outboxes.values().stream()
                        .mapToLong(reply -> reply.number(1))
                        .max()
                        .orElse(0)
                / 1e3);
        oldestByOutbox = outboxes.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, outbox -> outbox.getValue().value(2)));
    }

    private Mono<Map.Entry<String, Reply>> readOutbox(ShardKeys shard) {
        return store.run(READ_OUTBOX, shard, List.of(oldestByOutbox.getOrDefault(shard.outbox(), "")))
                .map(reply -> Map.entry(shard.outbox(), reply));
    }
}
