package io.seckill.engine.raffle;

import io.seckill.common.wire.sale.Entry;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives entries of a raffle their drawn places, if so many are ranked before them. Answers how many are ranked then. */
public record RankScript(long before, List<Entry> entries) {
    private static final Lua LUA = Lua.ofLiveLine("rank");

    public Mono<Long> run(RedisStore redis, LoadedSale sale) {
        List<?> rows = entries.stream()
                .map(entry -> List.of(entry.entryId(), entry.choices().get(0), entry.quantity()))
                .toList();
        return redis.runOnLine(LUA, sale.first(), before, rows).map(Reply::number);
    }
}
