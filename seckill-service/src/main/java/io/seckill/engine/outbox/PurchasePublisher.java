package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Takes purchases from Redis's outbox to Kafka. Nothing here has to survive: whatever is dropped, times out or dies
 * with this process is still in the outbox, where the {@link Sweeper} of any copy finds it.
 */
@Component
public class PurchasePublisher implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(PurchasePublisher.class);
    private static final Duration ACKNOWLEDGEMENT_WAIT = Duration.ofSeconds(2);
    private static final int MOST_UNDER_WAY = 20_000;
    private static final int CLEARED_PER_COMMAND = 1_000;

    private record Acknowledged(ShardKeys keys, String orderId) {}

    private interface Publisher {
        Mono<?> publish(Purchase purchase, @Nullable String trace);
    }

    private final KafkaTemplate<String, byte[]> kafka;
    private final RedisStore redis;
    private final Function<String, Publisher> publishers;

    /** {@code send} blocks while the producer lacks metadata or buffer space, so it has a thread of its own. */
    private final Scheduler sender = Schedulers.newSingle("publisher");

    /** From the send until the outbox entry is cleared. Its bound is also that of the two queues. */
    private final Map<String, CompletableFuture<Boolean>> underWay = new ConcurrentHashMap<>();

    private final BlockingQueue<Acknowledged> toClear = new LinkedBlockingQueue<>();
    private final AtomicBoolean failing = new AtomicBoolean();

    PurchasePublisher(
            KafkaTemplate<String, byte[]> kafka, RedisStore redis, WarmUpSales warmUp, WarmUpTopic warmUpTopic) {
        this.publishers = warmUp.<Publisher>choose(
                (purchase, trace) -> publish(Topics.PURCHASES, purchase, trace),
                (purchase, trace) -> warmUpTopic.isUsable()
                        ? publish(Topics.WARM_UP, purchase, trace)
                                .doOnError(warmUpTopic::giveUp)
                                .onErrorReturn(purchase)
                        : Mono.just(purchase));
        this.kafka = kafka;
        this.redis = redis;
    }

    /** True once Kafka has the purchase. False means "not known", so the units stay taken. */
    public Mono<Boolean> send(ShardKeys keys, Purchase purchase, @Nullable String trace) {
        return Mono.fromFuture(start(keys, purchase, trace), true).timeout(ACKNOWLEDGEMENT_WAIT, Mono.just(false));
    }

    boolean isFull() {
        return underWay.size() >= MOST_UNDER_WAY;
    }

    /** Joins a send of the same order that is under way, so that retries do not pile up while Kafka is slow. */
    CompletableFuture<Boolean> start(ShardKeys keys, Purchase purchase, @Nullable String trace) {
        if (isFull()) {
            return underWay.getOrDefault(purchase.orderId(), CompletableFuture.completedFuture(false));
        }
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        CompletableFuture<Boolean> earlier = underWay.putIfAbsent(purchase.orderId(), result);
        if (earlier != null) {
            return earlier;
        }
        Mono.defer(() -> publishers.apply(purchase.saleId()).publish(purchase, trace))
                .subscribeOn(sender)
                .subscribe(sent -> acknowledged(keys, purchase, result), failure -> failed(purchase, result, failure));
        return result;
    }

    private Mono<Object> publish(String topic, Purchase purchase, @Nullable String trace) {
        return Mono.fromFuture(() -> kafka.send(EventWriter.recordOf(topic, purchase.eventKey(), purchase, trace)));
    }

    private void acknowledged(ShardKeys keys, Purchase purchase, CompletableFuture<Boolean> result) {
        toClear.add(new Acknowledged(keys, purchase.orderId()));
        result.complete(true);
        if (failing.compareAndSet(true, false)) {
            log.info("Kafka takes purchases again");
        }
    }

    private void failed(Purchase purchase, CompletableFuture<Boolean> result, Throwable failure) {
        underWay.remove(purchase.orderId());
        result.complete(false);
        if (failing.compareAndSet(false, true)) {
            log.warn(
                    "Kafka takes no purchases; they stay in the outbox and are sent again: {}",
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }

    /** An entry that cannot be cleared is only sent once more, which every consumer expects. */
    @Scheduled(fixedDelay = 50)
    void clearAcknowledged() {
        List<Acknowledged> batch = new ArrayList<>();
        while (toClear.drainTo(batch, CLEARED_PER_COMMAND) > 0) {
            try {
                batch.stream()
                        .collect(Collectors.groupingBy(
                                Acknowledged::keys, Collectors.mapping(Acknowledged::orderId, Collectors.toList())))
                        .forEach((keys, orderIds) -> redis.clearOutbox(keys, orderIds)
                                .onErrorComplete(ProblemException.class)
                                .block());
            } finally {
                batch.forEach(entry -> underWay.remove(entry.orderId()));
                batch.clear();
            }
        }
    }

    @Override
    public void destroy() {
        sender.dispose();
        clearAcknowledged();
    }
}
