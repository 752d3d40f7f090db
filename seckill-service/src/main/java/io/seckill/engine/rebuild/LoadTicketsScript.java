package io.seckill.engine.rebuild;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.TicketText;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives a stamped shard a page of the ledger's tickets. */
record LoadTicketsScript(String saleId, List<TicketChange> page) {
    private static final Lua LUA = Lua.ofLine("load-tickets");

    public Mono<Void> run(RedisStore redis, ShardKeys shard) {
        List<?> rows = page.stream()
                .map(ticket -> List.of(ticket.buyerId(), TicketText.of(ticket)))
                .toList();
        return redis.run(LUA, shard, Ids.orderId(saleId, ""), rows).then();
    }
}
