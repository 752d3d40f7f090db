package io.seckill.engine.rebuild;

import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.engine.redis.CampaignShard;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import reactor.core.publisher.Mono;

/** Reads which sales a shard of a campaign counts, and gives it the ledger's counts of a sale. */
public record CampaignCountsScript(RedisStore redis, CampaignShard shard) {
    private static final Lua LUA = Lua.ofCampaign("campaign-counts");

    /** {@code releases} is how many of the sale's releases a load from the ledger allows for. */
    public record Counted(String saleId, String load, long releases) {}

    public Mono<List<Counted>> read() {
        return redis.run(LUA, shard, "read")
                .map(reply -> reply.rest(() -> new Counted(reply.text(), reply.text(), reply.number())));
    }

    public Mono<Void> begin(String attempt) {
        return redis.run(LUA, shard, "begin", attempt).then();
    }

    public Mono<Void> count(Counted load, List<HeldUnits> held) {
        return redis.run(LUA, shard, "count", load.saleId(), load.load(), rows(held))
                .then();
    }

    /** It does nothing if Redis has lost the counts since the attempt began. */
    public Mono<Void> finish(Counted load, String attempt, boolean replace) {
        return redis.run(LUA, shard, "finish", load.saleId(), load.load(), load.releases(), attempt, replace ? "1" : "")
                .then();
    }

    /** {@code held} is what the holders of the releases from {@code from} on, up to that number, have left. */
    public Mono<Void> follow(Counted from, long upTo, List<HeldUnits> held) {
        return redis.run(LUA, shard, "follow", from.saleId(), from.load(), from.releases(), upTo, rows(held))
                .then();
    }

    /** Names all of the campaign's test sales. */
    public Mono<Void> setTests(List<String> saleIds) {
        return redis.run(LUA, shard, "tests", String.join(" ", saleIds)).then();
    }

    public Mono<Void> remove(String saleId) {
        return redis.run(LUA, shard, "remove", saleId).then();
    }

    private static List<?> rows(List<HeldUnits> held) {
        return held.stream().map(one -> List.of(one.holder(), one.units())).toList();
    }
}
