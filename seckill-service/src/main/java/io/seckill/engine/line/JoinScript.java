package io.seckill.engine.line;

import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.eligibility.ScriptRefusals;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.sale.ExpectedCost;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Gives a buyer a ticket, or fails with the refusal. Only a raffle has an entry. */
record JoinScript(
        String buyerId,
        String sku,
        int quantity,
        String drawValue,
        String orderHash,
        EligibilityResult eligible,
        @Nullable NewEntry entry) {
    private static final Lua LUA = Lua.ofLiveLine("join");

    public record NewEntry(String id, Map<String, String> metadata, ExpectedCost expected) {}

    public Mono<TicketState> run(RedisStore redis, LoadedSale sale) {
        List<?> ticket = List.of(buyerId, sku, quantity, drawValue, orderHash, Lease.fingerprint(buyerId));
        return redis.runOnLine(
                        LUA,
                        sale.first(),
                        ticket,
                        eligible.refusal() == null ? "" : "1",
                        eligible.proofId(),
                        Limits.IN_LINE,
                        eligible.person(),
                        entry == null
                                ? List.of("", "", "")
                                : Arrays.asList(
                                        entry.id(),
                                        eligible.weight(),
                                        ReservationText.textOf(entry.metadata()),
                                        entry.expected().arguments(sale)))
                .map(reply -> {
                    if (!reply.is("TICKET")) {
                        throw ScriptRefusals.of(reply, eligible).exception();
                    }
                    return TicketState.read(reply, sale, buyerId);
                });
    }
}
