package io.seckill.engine.redis;

import io.lettuce.core.RedisException;
import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.reactive.Batcher;
import io.seckill.common.plumbing.redis.RedisFailures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The one way to Redis. When Redis fails, the outcome is unknown: that is a 503, and never an empty answer. */
@Component
public class RedisStore {
    private static final Logger log = LoggerFactory.getLogger(RedisStore.class);

    private static final Lua BUYER_LIST = new Lua(List.of("buyer-list"));

    private record Target(Lua script, List<String> keys) {}

    private final Batcher<Target, List<String>, List<String>> batcher =
            new Batcher<>(Duration.ZERO, this::callTogether);
    private final ReactiveStringRedisTemplate redis;
    private final OutageLog outage = new OutageLog(log);

    public RedisStore(ReactiveStringRedisTemplate redis) {
        this.redis = redis;
    }

    /** Fails with {@link ShardNotReady} when the script says so. */
    public Mono<Reply> run(Lua script, ShardKeys keys, List<String> arguments) {
        return call(script.source(), keys.all(), inGeneration(keys, arguments)).map(RedisStore::reply);
    }

    /** The same, in one round trip with the other calls of this script and shard that are made at the same moment. */
    public Mono<Reply> runTogether(Lua script, ShardKeys keys, List<String> arguments) {
        return batcher.submit(new Target(script, keys.all()), inGeneration(keys, arguments))
                .map(RedisStore::reply);
    }

    /** Calls {@code buyer-list.lua}. */
    public Mono<Reply> onList(ListKeys keys, List<String> arguments) {
        return call(BUYER_LIST.source(), keys.all(), arguments).map(RedisStore::reply);
    }

    public Mono<Reply> lookUp(ListKeys keys, String buyerId) {
        return batcher.submit(new Target(BUYER_LIST, keys.all()), List.of("has", buyerId))
                .map(RedisStore::reply);
    }

    private Mono<List<List<String>>> callTogether(Target target, List<List<String>> calls) {
        List<String> arguments = new ArrayList<>();
        for (List<String> call : calls) {
            arguments.add(Integer.toString(call.size()));
            arguments.addAll(call);
        }
        return call(target.script().together(), target.keys(), arguments).map(flat -> {
            List<List<String>> replies = new ArrayList<>(calls.size());
            for (int at = 0; at < flat.size(); ) {
                int end = at + 1 + Integer.parseInt(flat.get(at));
                replies.add(flat.subList(at + 1, end));
                at = end;
            }
            return replies;
        });
    }

    private Mono<List<String>> call(RedisScript<List<String>> script, List<String> keys, List<String> arguments) {
        return guarded(redis.execute(script, keys, arguments).single());
    }

    private static List<String> inGeneration(ShardKeys keys, List<String> arguments) {
        List<String> all = new ArrayList<>(arguments.size() + 1);
        all.add(Long.toString(keys.generation()));
        all.addAll(arguments);
        return all;
    }

    private static Reply reply(List<String> values) {
        if (values.get(0).equals("NOT_READY")) {
            throw new ShardNotReady();
        }
        return new Reply(values.get(0), values.subList(1, values.size()));
    }

    public Mono<SaleHead> head(String saleId) {
        return guarded(redis.<String, String>opsForHash()
                        .multiGet(ShardKeys.firstHead(saleId), List.of("generation", "loading", "definition")))
                .map(fields -> new SaleHead(number(fields.get(0)), number(fields.get(1)), fields.get(2)));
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

    /** The keys share a slot. Redis frees large ones in the background. */
    public Mono<Void> delete(List<String> keys) {
        return guarded(redis.unlink(keys.toArray(String[]::new)).then());
    }

    /** Deletes a range of a shard's generations, the ends included. */
    public Mono<Void> discard(ShardKeys shard, long from, long to) {
        return Flux.fromStream(
                        () -> LongStream.rangeClosed(Math.max(1, from), to).boxed())
                .concatMap(generation -> delete(shard.inGeneration(generation).ofGeneration()))
                .then();
    }

    /** It is released by deleting the key, or by time. */
    public Mono<Boolean> tryLock(String key, Duration life) {
        return guarded(redis.opsForValue().setIfAbsent(key, "1", life));
    }

    /** Sets a key that says something by being there. */
    public Mono<Void> mark(String key, Duration life) {
        return guarded(redis.opsForValue().set(key, "1", life).then());
    }

    public Mono<Boolean> has(String key) {
        return guarded(redis.hasKey(key));
    }

    public Mono<Void> clearOutbox(ShardKeys keys, List<String> orderIds) {
        return guarded(
                redis.opsForZSet().remove(keys.outbox(), orderIds.toArray()).then());
    }

    private static long number(@Nullable String field) {
        return field == null ? 0 : Long.parseLong(field);
    }

    private <T> Mono<T> guarded(Mono<T> call) {
        return call.onErrorMap(
                failure -> failure instanceof DataAccessException
                        || failure instanceof RedisException
                        || failure instanceof IOException,
                failure -> {
                    outage.warn("Redis failed, and callers get 503 until it works", failure);
                    return RedisFailures.toProblem(failure);
                });
    }
}
