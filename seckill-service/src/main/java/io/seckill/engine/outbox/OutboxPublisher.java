package io.seckill.engine.outbox;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.redis.LoadedSale;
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
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.scheduling.annotation.Scheduled;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Takes events from an outbox in Redis to Kafka. Nothing here has to survive: whatever is dropped, times out or dies with
 * this process is still in the outbox, where the {@link Sweeper} of any copy finds it.
 */
public abstract class OutboxPublisher<E> implements DisposableBean {
    private static final Duration ACKNOWLEDGEMENT_WAIT = Duration.ofSeconds(2);

    /** Longer than a request waits for Kafka, so that a healthy send is not doubled. */
    private static final Duration OVERDUE = Duration.ofSeconds(3);

    private static final int MOST_UNDER_WAY = 20_000;
    private static final int TAKEN_PER_SCRIPT = 500;
    private static final int SCRIPTS_PER_RESEND = 20;
    private static final int CLEARED_PER_COMMAND = 1_000;

    private record Acknowledged<T>(ShardKeys keys, T event) {}

    final EventSender kafka;
    final RedisStore redis;
    private final Outbox<E> outbox;

    /** {@code send} blocks while the producer lacks metadata or buffer space, so it has a thread of its own. */
    private final Scheduler sender;

    /** From the send until the outbox entry is cleared. Its bound is also that of the two queues. */
    private final Map<String, CompletableFuture<Boolean>> underWay = new ConcurrentHashMap<>();

    private final BlockingQueue<Acknowledged<E>> toClear = new LinkedBlockingQueue<>();
    private final OutageLog outage = new OutageLog(LoggerFactory.getLogger(OutboxPublisher.class));

    OutboxPublisher(Outbox<E> outbox, EventSender kafka, RedisStore redis) {
        this.outbox = outbox;
        this.kafka = kafka;
        this.redis = redis;
        this.sender = Schedulers.newSingle(outbox.kind());
    }

    /** The same for each sending of one event, and for no other event. */
    abstract String nameOf(E event);

    abstract Mono<?> publish(ShardKeys shard, E event, @Nullable String trace);

    /** True once Kafka has the event. False means "not known", so it stays in the outbox. */
    public Mono<Boolean> send(ShardKeys keys, E event, @Nullable String trace) {
        return Mono.fromFuture(start(keys, event, trace), true).timeout(ACKNOWLEDGEMENT_WAIT, Mono.just(false));
    }

    /** Starts to send what nobody else is sending. */
    public Mono<Void> resend(LoadedSale sale, ShardKeys shard) {
        return Mono.defer(() -> isFull()
                        ? Mono.just(false)
                        : takeOverdue(sale, shard, OVERDUE).map(batch -> {
                            for (E event : batch.events()) {
                                CompletableFuture<Boolean> unused = start(shard, event, null);
                            }
                            return batch.more();
                        }))
                .repeat(SCRIPTS_PER_RESEND - 1)
                .takeWhile(more -> more)
                .then();
    }

    /** Blocks until Kafka has all that is in the outbox of a shard which has stopped selling, or throws. */
    public void flush(LoadedSale sale, ShardKeys shard) {
        Outbox.Overdue<E> batch;
        do {
            batch = requireNonNull(takeOverdue(sale, shard, Duration.ZERO).block());
            List<CompletableFuture<Boolean>> sends = batch.events().stream()
                    .map(event -> start(shard, event, null))
                    .toList();
            if (!sends.stream().allMatch(CompletableFuture::join)) {
                throw Code.UNAVAILABLE.exception(
                        "Kafka does not take the " + outbox.kind() + " that are left in the outbox.");
            }
            if (!sends.isEmpty()) {
                outbox.clear(redis, shard, batch.events()).block();
            }
        } while (batch.more());
    }

    private Mono<Outbox.Overdue<E>> takeOverdue(LoadedSale sale, ShardKeys shard, Duration age) {
        return outbox.takeOverdue(redis, sale, shard, age, TAKEN_PER_SCRIPT);
    }

    private boolean isFull() {
        return underWay.size() >= MOST_UNDER_WAY;
    }

    /** Joins a send of the same event that is under way, so that retries do not pile up while Kafka is slow. */
    CompletableFuture<Boolean> start(ShardKeys keys, E event, @Nullable String trace) {
        if (isFull()) {
            return underWay.getOrDefault(nameOf(event), CompletableFuture.completedFuture(false));
        }
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        CompletableFuture<Boolean> earlier = underWay.putIfAbsent(nameOf(event), result);
        if (earlier != null) {
            return earlier;
        }
        Mono.defer(() -> publish(keys, event, trace))
                .subscribeOn(sender)
                .subscribe(sent -> acknowledged(keys, event, result), failure -> failed(event, result, failure));
        return result;
    }

    private void acknowledged(ShardKeys keys, E event, CompletableFuture<Boolean> result) {
        toClear.add(new Acknowledged<>(keys, event));
        result.complete(true);
    }

    private void failed(E event, CompletableFuture<Boolean> result, Throwable failure) {
        underWay.remove(nameOf(event));
        result.complete(false);
        outage.warn("Kafka takes no " + outbox.kind() + "; they stay in the outbox and are sent again", failure);
    }

    /** It sleeps on the queue, so that a copy with no buyers is not woken twenty times a second. */
    @Scheduled(fixedDelay = 50)
    void clearOnceThereIsAny() throws InterruptedException {
        Acknowledged<E> any = toClear.poll(1, TimeUnit.SECONDS);
        if (any != null) {
            toClear.add(any);
            clearAcknowledged();
        }
    }

    /** An entry that cannot be cleared is only sent once more, which every consumer expects. */
    void clearAcknowledged() {
        List<Acknowledged<E>> batch = new ArrayList<>();
        while (toClear.drainTo(batch, CLEARED_PER_COMMAND) > 0) {
            try {
                Map<ShardKeys, List<E>> byShard = batch.stream()
                        .collect(Collectors.groupingBy(
                                Acknowledged::keys, Collectors.mapping(Acknowledged::event, Collectors.toList())));
                Flux.fromIterable(byShard.entrySet())
                        .flatMap(shard -> outbox.clear(redis, shard.getKey(), shard.getValue())
                                .onErrorComplete(ProblemException.class))
                        .blockLast();
            } finally {
                batch.forEach(entry -> underWay.remove(nameOf(entry.event())));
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
