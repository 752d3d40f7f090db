package io.seckill.engine.list;

import io.seckill.common.wire.sale.ListChange;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import reactor.core.publisher.Mono;

/** Reads and writes one buyer list. A new version is drafted beside the old, and replaces it in one step. */
public record BuyerListScript(RedisStore redis, ListKeys keys) {
    private static final Lua LUA = Lua.alone("buyer-list");

    public enum Listed {
        YES,
        NO,
        /** Redis does not have the list, which is not the same as an empty one. */
        MISSING
    }

    public record Head(long version, long changes, long size) {}

    public Mono<Listed> has(String buyerId) {
        return redis.runTogether(LUA, keys, "has", buyerId).map(reply -> Listed.valueOf(reply.word()));
    }

    /** Empty while the list is missing. */
    public Mono<Head> head() {
        return redis.run(LUA, keys, "head")
                .filter(reply -> reply.is("OK"))
                .map(reply -> new Head(reply.number(), reply.number(), reply.number()));
    }

    public Mono<Void> startDraft() {
        return addToDraft(List.of(""));
    }

    public Mono<Void> addToDraft(List<String> buyerIds) {
        return redis.run(LUA, keys, "draft", buyerIds).then();
    }

    /** False if the draft does not have this size, or a newer version is there. */
    public Mono<Boolean> publish(long version, long size) {
        return redis.run(LUA, keys, "publish", version, size).map(reply -> reply.is("OK"));
    }

    /** Skips the changes that were made already, or that would leave a gap. */
    public Mono<Void> change(long version, List<ListChange> changes) {
        List<?> rows = changes.stream()
                .map(each -> List.of(each.number(), each.buyerId(), each.added() ? "+" : "-"))
                .toList();
        return redis.run(LUA, keys, "change", version, rows).then();
    }
}
