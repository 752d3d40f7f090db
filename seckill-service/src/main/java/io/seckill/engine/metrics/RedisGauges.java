package io.seckill.engine.metrics;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.engine.loaded.ActiveSales;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.outbox.ReadOutboxScript;
import io.seckill.engine.outbox.ReadOutboxScript.Size;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.shard.ShardReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What waits in Redis, over all open sales. A sale in which anything waits stays active, and so in the sums. */
@Component
class RedisGauges {
    private static final long INTERVAL_MILLIS = 5_000;

    private final ActiveSales active;
    private final ActiveSales.Turns turns;
    private final RedisStore redis;
    private final LoadedSales sales;
    private final ShardReader reader;
    private final PolledGauges gauges;
    private final DoubleConsumer unsent;
    private final DoubleConsumer ageSeconds;
    private final DoubleConsumer waiting;
    private final DoubleConsumer unsentTickets;
    private Map<String, String> oldestByShard = Map.of();

    RedisGauges(RedisStore redis, LoadedSales sales, ActiveSales active, ShardReader reader, MeterRegistry meters) {
        this.active = active;
        this.turns = active.turnsUnlessCompared(INTERVAL_MILLIS);
        this.redis = redis;
        this.sales = sales;
        this.reader = reader;
        this.gauges = new PolledGauges(meters, "redis");
        this.unsent = gauges.gauge("seckill.outbox.purchases");
        this.ageSeconds = gauges.gauge("seckill.outbox.age.seconds");
        this.waiting = gauges.gauge("seckill.line.buyers");
        this.unsentTickets = gauges.gauge("seckill.outbox.tickets");
    }

    @Scheduled(fixedDelay = INTERVAL_MILLIS)
    void read() {
        gauges.take(() -> {
            List<LoadedSale> open =
                    requireNonNull(sales.inTurn(turns).collectList().block());
            readOutboxes(open);
            List<LineCounts> lines = requireNonNull(Flux.fromIterable(open)
                    .concatMap(sale -> reader.line(sale)
                            .doOnNext(line -> markIfAny(sale, line.unsentTickets()))
                            .onErrorComplete(ShardNotReady.class))
                    .collectList()
                    .block());
            waiting.accept(
                    (double) lines.stream().mapToLong(LineCounts::waiting).sum());
            unsentTickets.accept(
                    (double) lines.stream().mapToLong(LineCounts::unsentTickets).sum());
        });
    }

    private void readOutboxes(List<LoadedSale> open) {
        Map<String, String> oldest = new ConcurrentHashMap<>();
        List<Size> sizes = requireNonNull(Flux.fromIterable(open)
                .flatMap(
                        sale -> Flux.fromIterable(sale.shards()).concatMap(shard -> readOutbox(sale, shard, oldest)),
                        16)
                .collectList()
                .block());
        unsent.accept((double) sizes.stream().mapToLong(Size::purchases).sum());
        ageSeconds.accept(sizes.stream().mapToLong(Size::oldestMillis).max().orElse(0) / 1e3);
        oldestByShard = oldest;
    }

    private Mono<Size> readOutbox(LoadedSale sale, ShardKeys shard, Map<String, String> oldest) {
        String name = sale.id() + '/' + shard.shard();
        return new ReadOutboxScript(oldestByShard.getOrDefault(name, ""))
                .run(redis, shard)
                .doOnNext(size -> {
                    oldest.put(name, size.oldestOrderId());
                    markIfAny(sale, size.purchases());
                });
    }

    private void markIfAny(LoadedSale sale, long unsent) {
        if (unsent > 0) {
            active.mark(sale.id());
        }
    }
}
