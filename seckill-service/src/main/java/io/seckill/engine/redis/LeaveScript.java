package io.seckill.engine.redis;

import io.seckill.common.wire.event.TicketChange;
import reactor.core.publisher.Mono;

/** Takes a buyer out of the line. Answers their ticket while Kafka has not acknowledged that. */
public record LeaveScript(String buyerId) {
    private static final Lua LUA = Lua.ofLiveLine("leave");

    public Mono<TicketChange> run(RedisStore redis, LoadedSale sale) {
        return redis.runOnLine(LUA, sale.first(), buyerId)
                .mapNotNull(reply -> TicketText.unsent(buyerId, reply.text(), sale));
    }
}
