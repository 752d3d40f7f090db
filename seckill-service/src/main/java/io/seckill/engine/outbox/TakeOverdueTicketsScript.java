package io.seckill.engine.outbox;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.TicketText;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** Hands out tickets that have waited in the outbox for this long, and restarts their wait. */
record TakeOverdueTicketsScript(Duration age, int most) {
    private static final Lua LUA = Lua.ofLine("take-overdue-tickets");

    public Mono<Overdue<TicketChange>> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.run(LUA, shard, age.toMillis(), most)
                .map(reply -> new Overdue<>(
                        reply.rest(() -> TicketText.read(reply.text(), reply.text(), sale)), reply.is("MORE")));
    }
}
