package io.seckill.engine.redis;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives a stamped shard a page of the ledger's tickets. */
public record LoadTicketsScript(String saleId, List<TicketChange> page) {
    private static final Lua LUA = Lua.ofLine("load-tickets");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        List<?> rows = page.stream()
                .map(ticket -> List.of(ticket.buyerId(), TicketText.of(ticket)))
                .toList();
        return redis.run(LUA, shard, Ids.orderId(saleId, ""), rows).then();
    }
}
