package io.seckill.engine.redis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Comparator;
import java.util.function.BinaryOperator;

/** How many changes to each sale's tickets this copy has seen, by which a script notices that Redis has gone back. */
final class SeenChanges {
    private record Seen(long generation, long changes) {}

    private static final Comparator<Seen> PROGRESS =
            Comparator.comparingLong(Seen::generation).thenComparingLong(Seen::changes);

    private final Cache<String, Seen> byHead =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    /** A generation that was replaced can never have enough. */
    long in(ShardKeys shard) {
        Seen seen = byHead.getIfPresent(shard.head());
        if (seen == null || seen.generation() < shard.generation()) {
            return 0;
        }
        return seen.generation() == shard.generation() ? seen.changes() : Long.MAX_VALUE;
    }

    void note(ShardKeys shard, long changes) {
        byHead.asMap().merge(shard.head(), new Seen(shard.generation(), changes), BinaryOperator.maxBy(PROGRESS));
    }
}
