package io.seckill.engine.line;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import reactor.core.publisher.Mono;

/** Finds a buyer's ticket, or nothing. A buyer whom the gateway blocks loses their token. */
record ReadTicketScript(String buyerId, boolean blocked) {
    private static final Lua LUA = Lua.ofLiveLine("read-ticket");

    public Mono<TicketState> run(RedisStore redis, LoadedSale sale) {
        return redis.runOnLine(LUA, sale.first(), buyerId, blocked ? "1" : "")
                .filter(reply -> reply.is("TICKET"))
                .map(reply -> TicketState.read(reply, sale, buyerId));
    }
}
