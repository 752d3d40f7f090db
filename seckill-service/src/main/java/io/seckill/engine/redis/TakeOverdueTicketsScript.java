package io.seckill.engine.redis;

import io.seckill.common.wire.event.TicketChange;
import java.time.Duration;
import reactor.core.publisher.Mono;

/** Hands out tickets that have waited in the outbox for this long, and restarts their wait. */
public record TakeOverdueTicketsScript(Duration age, int most) {
    private static final Lua LUA = Lua.ofLine("take-overdue-tickets");

    public Mono<Overdue<TicketChange>> run(RedisStore redis, LoadedSale sale, ShardKeys shard) {
        return redis.run(LUA, shard, age.toMillis(), most)
                .map(reply -> new Overdue<>(
                        reply.rest(() -> TicketText.read(reply.text(), reply.text(), sale)), reply.is("MORE")));
    }
}
