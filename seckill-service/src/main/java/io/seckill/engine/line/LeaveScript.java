package io.seckill.engine.line;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.TicketText;
import reactor.core.publisher.Mono;

/** Takes a buyer out of the line. Answers their ticket while Kafka has not acknowledged that. */
record LeaveScript(String buyerId) {
    private static final Lua LUA = Lua.ofLiveLine("leave");

    public Mono<TicketChange> run(RedisStore redis, LoadedSale sale) {
        return redis.runOnLine(LUA, sale.first(), buyerId)
                .mapNotNull(reply -> TicketText.orNull(reply.text(), text -> TicketText.read(buyerId, text, sale)));
    }
}
