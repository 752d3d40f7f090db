package io.seckill.engine.metrics;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.metrics.Survey;
import io.seckill.engine.shard.Scanner;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.LoadedSales;
import io.seckill.engine.store.Reply;
import io.seckill.engine.store.Script;
import io.seckill.engine.store.ShardKeys;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.Store;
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
    private static final Script READ_OUTBOX = new Script("read-outbox");

    private final Store store;
    private final LoadedSales sales;
    private final Scanner scanner;
    private final Survey survey;
    private final DoubleConsumer unsent;
    private final DoubleConsumer ageSeconds;
    private final DoubleConsumer waiting;
    private Map<String, String> oldestByOutbox = Map.of();

    RedisGauges(Store store, LoadedSales sales, Scanner scanner, MeterRegistry meters) {
        this.store = store;
        this.sales = sales;
        this.scanner = scanner;
        this.survey = new Survey(meters, "redis");
        this.unsent = survey.gauge("seckill.outbox.purchases");
        this.ageSeconds = survey.gauge("seckill.outbox.age.seconds");
        this.waiting = survey.gauge("seckill.line.buyers");
    }

    @Scheduled(fixedDelay = 5_000)
    void read() {
        survey.take(() -> {
            List<LoadedSale> open = requireNonNull(sales.all().collectList().block());
            readOutboxes(open);
            waiting.accept(requireNonNull(Flux.fromIterable(open)
                    .concatMap(sale -> scanner.line(sale).onErrorComplete(ShardNotReady.class))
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
