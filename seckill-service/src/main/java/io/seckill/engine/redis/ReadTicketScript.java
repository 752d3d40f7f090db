package io.seckill.engine.redis;

import reactor.core.publisher.Mono;

/** Finds a buyer's ticket, or nothing. */
public record ReadTicketScript(String buyerId) {
    private static final Lua LUA = Lua.ofLine("read-ticket");

    public Mono<TicketState> run(RedisStore redis, ShardKeys shard) {
        return redis.run(LUA, shard, buyerId)
                .filter(reply -> reply.is("TICKET"))
                .map(TicketState::read);
    }
}
