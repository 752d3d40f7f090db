package io.seckill.engine.redis;

import io.lettuce.core.RedisException;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.plumbing.redis.RedisFailures;
import io.seckill.common.wire.Json;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The one way to Redis: plain commands for anyone, and the running of scripts for the script classes. When
 * Redis fails, the outcome is unknown. That is a 503, and never an empty answer.
 */
@Component
public class RedisStore {
    private record Target(Lua script, List<String> keys) {}

    private final Batcher<Target, List<String>, List<String>> batcher =
            new Batcher<>(Duration.ZERO, this::callTogether);
    private final SeenChanges seen = new SeenChanges();
    private final OutageLog outage = new OutageLog(LoggerFactory.getLogger(RedisStore.class));
    private final ReactiveStringRedisTemplate redis;
    private final Clock clock;

    public RedisStore(ReactiveStringRedisTemplate redis, Clock clock) {
        this.redis = redis;
        this.clock = clock;
    }

    /** Fails with {@link ShardNotReady} or {@link LoadSuperseded} when the script says so. */
    public Mono<Reply> run(Lua script, ShardKeys shard, @Nullable Object... arguments) {
        return Mono.defer(() -> call(script.source, shard.all(), texts(generationAndTime(shard), arguments)))
                .map(RedisStore::ofShard);
    }

    /** The same for a script that reads no clock, and so can run before this copy knows the time. */
    public Mono<Reply> runWithoutTime(Lua script, ShardKeys shard, @Nullable Object... arguments) {
        return call(script.source, shard.all(), texts(shard.generation() + "@0", arguments))
                .map(RedisStore::ofShard);
    }

    /** Like {@link #run}, in one round trip with the other calls of this script and shard at the same moment. */
    public Mono<Reply> runTogether(Lua script, ShardKeys shard, @Nullable Object... arguments) {
        return Mono.defer(() ->
                        batcher.submit(new Target(script, shard.all()), texts(generationAndTime(shard), arguments)))
                .map(RedisStore::ofShard);
    }

    /** The same for a script of a waiting line, which finds the shard not ready if Redis has gone back. */
    public Mono<Reply> runOnLine(Lua script, ShardKeys shard, @Nullable Object... arguments) {
        return Mono.defer(() -> {
                    List<String> texts = texts(generationAndTime(shard), arguments);
                    texts.add(Long.toString(seen.in(shard)));
                    return batcher.submit(new Target(script, shard.all()), texts);
                })
                .map(answer -> {
                    Reply reply = ofShard(answer.subList(0, answer.size() - 1));
                    seen.note(shard, Long.parseLong(answer.get(answer.size() - 1)));
                    return reply;
                });
    }

    public Mono<Reply> run(Lua script, ListKeys list, String operation, Object... arguments) {
        return call(script.source, list.all(), texts(operation, arguments)).map(Reply::new);
    }

    public Mono<Reply> runTogether(Lua script, ListKeys list, String operation, Object... arguments) {
        return batcher.submit(new Target(script, list.all()), texts(operation, arguments))
                .map(Reply::new);
    }

    public Mono<Reply> run(Lua script, CampaignShard shard, String operation, Object... arguments) {
        return call(script.source, List.of(shard.key()), texts(operation, arguments))
                .map(Reply::new);
    }

    private String generationAndTime(ShardKeys shard) {
        return shard.generation() + "@" + clock.millis();
    }

    private static List<String> texts(Object first, @Nullable Object[] others) {
        List<String> texts = new ArrayList<>();
        texts.add(first.toString());
        addAll(texts, Arrays.asList(others));
        return texts;
    }

    /** A list stands for its elements, and null for the empty text. */
    private static void addAll(List<String> texts, List<?> arguments) {
        for (Object argument : arguments) {
            if (argument instanceof List<?> several) {
                addAll(texts, several);
            } else {
                texts.add(Objects.toString(argument, ""));
            }
        }
    }

    private Mono<List<List<String>>> callTogether(Target target, List<List<String>> calls) {
        return call(target.script().together, target.keys(), List.of(Json.text(calls)))
                .map(results -> Stream.of(Json.read(results.get(0), String[][].class))
                        .map(Arrays::asList)
                        .toList());
    }

    private Mono<List<String>> call(RedisScript<List<String>> script, List<String> keys, List<String> arguments) {
        return guarded(redis.execute(script, keys, arguments).single());
    }

    private static Reply ofShard(List<String> answer) {
        return switch (answer.get(0)) {
            case "NOT_READY" -> throw new ShardNotReady();
            case "SUPERSEDED" -> throw new LoadSuperseded();
            default -> new Reply(answer);
        };
    }

    public Mono<SaleHead> head(String saleId) {
        return headAt(ShardKeys.firstHead(saleId))
                .flatMap(fields ->
                        fields.get(3) == null ? Mono.just(fields) : headAt(ShardKeys.firstHead(fields.get(3), saleId)))
                .map(fields -> new SaleHead(
                        number(fields.get(0)), number(fields.get(1)), fields.get(2), fields.get(4) != null));
    }

    private Mono<List<String>> headAt(String key) {
        return guarded(redis.<String, String>opsForHash()
                .multiGet(key, List.of("generation", "loading", "definition", "campaign", "format")));
    }

    /** So that the sale's keys can be found from its id. */
    public Mono<Void> noteCampaign(String saleId, String campaignId) {
        return guarded(redis.opsForHash()
                .put(ShardKeys.firstHead(saleId), "campaign", campaignId)
                .then());
    }

    public Mono<Void> forgetCampaign(String saleId) {
        return unlink(List.of(ShardKeys.firstHead(saleId)));
    }

    public Mono<Void> deleteCounts(CampaignShard shard) {
        return unlink(List.of(shard.key()));
    }

    /** How far the clock of a sale's tokens is behind, by the pauses that are over. */
    public Mono<Long> millisPaused(ShardKeys shard) {
        return guarded(redis.<String, String>opsForHash().get(shard.line(), "pausedFor"))
                .map(Long::valueOf)
                .defaultIfEmpty(0L);
    }

    public Mono<List<String>> saleIds() {
        return guarded(redis.opsForSet().members(ShardKeys.SALES).collectSortedList());
    }

    public Mono<Void> listSale(String saleId) {
        return guarded(redis.opsForSet().add(ShardKeys.SALES, saleId).then());
    }

    public Mono<Void> unlistSale(String saleId) {
        return guarded(redis.opsForSet().remove(ShardKeys.SALES, saleId).then());
    }

    /** Deletes a shard with its head and its line. */
    public Mono<Void> delete(ShardKeys shard) {
        return unlink(shard.own());
    }

    /** Deletes a range of a shard's generations, the ends included. */
    public Mono<Void> discard(ShardKeys shard, long from, long to) {
        return Flux.fromStream(
                        () -> LongStream.rangeClosed(Math.max(1, from), to).boxed())
                .concatMap(generation -> unlink(shard.inGeneration(generation).ofGeneration()))
                .then();
    }

    public Mono<Void> clearOutbox(ShardKeys shard, boolean ofTickets, Object[] members) {
        return guarded(redis.opsForZSet()
                .remove(ofTickets ? shard.ticketOutbox() : shard.outbox(), members)
                .then());
    }

    /** Its members stay in force until the list is loaded again. */
    public Mono<Void> outdateList(ListKeys list) {
        return unlink(List.of(list.head()));
    }

    public Mono<Boolean> tryLockGathering(String saleId, String sku, Duration life) {
        return guarded(redis.opsForValue().setIfAbsent(ShardKeys.gatherer(saleId, sku), "1", life));
    }

    public Mono<Void> unlockGathering(String saleId, String sku) {
        return unlink(List.of(ShardKeys.gatherer(saleId, sku)));
    }

    public Mono<Boolean> markCaptchaPassed(String proofId, Duration life) {
        return guarded(redis.opsForValue().set(ShardKeys.passedCaptcha(proofId), "1", life));
    }

    public Mono<Boolean> isCaptchaPassed(String proofId) {
        return guarded(redis.hasKey(ShardKeys.passedCaptcha(proofId)));
    }

    /** The keys share a slot. Redis frees large ones in the background. */
    private Mono<Void> unlink(List<String> keys) {
        return guarded(redis.unlink(keys.toArray(String[]::new)).then());
    }

    private static long number(@Nullable String field) {
        return field == null ? 0 : Long.parseLong(field);
    }

    /** The state is illegal when a last request, on a kept connection, meets a client that is shutting down. */
    private <T> Mono<T> guarded(Mono<T> call) {
        return call.onErrorMap(
                failure -> failure instanceof DataAccessException
                        || failure instanceof RedisException
                        || failure instanceof IOException
                        || failure instanceof IllegalStateException,
                failure -> {
                    outage.warn("Redis failed, and callers get 503 until it works", failure);
                    return RedisFailures.toProblem(failure);
                });
    }
}
