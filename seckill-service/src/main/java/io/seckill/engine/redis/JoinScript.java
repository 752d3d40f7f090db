package io.seckill.engine.redis;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Lease;
import java.util.List;
import reactor.core.publisher.Mono;

/** Gives a buyer a ticket, or fails with the refusal. */
public record JoinScript(
        String buyerId, String sku, int quantity, String drawValue, String orderHash, EligibilityResult eligible) {
    private static final Lua LUA = Lua.ofLiveLine("join");

    public Mono<TicketState> run(RedisStore redis, LoadedSale sale) {
        List<?> ticket = List.of(buyerId, sku, quantity, drawValue, orderHash, Lease.fingerprint(buyerId));
        return redis.runOnLine(
                        LUA,
                        sale.first(),
                        ticket,
                        eligible.refusal() == null ? "" : "1",
                        eligible.proofId(),
                        Limits.IN_LINE)
                .map(reply -> {
                    if (!reply.is("TICKET")) {
                        throw ScriptRefusals.of(reply, eligible).exception();
                    }
                    return TicketState.read(reply, sale, buyerId);
                });
    }
}
