package io.seckill.engine.line;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.eligibility.ScriptRefusals;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.sale.RequestedOrder;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import reactor.core.publisher.Mono;

/** Gives a buyer a ticket, or fails with the refusal. */
record JoinScript(String buyerId, RequestedOrder request, EligibilityResult eligible) {
    private static final Lua LUA = Lua.ofLiveLine("join");
    private static final int DRAW_BYTES = 8;

    Mono<TicketState> run(RedisStore redis, LoadedSale sale) {
        // An order id needs to be unique, and no secret: the token that names it is signed.
        byte[] order = new byte[Ids.ORDER_HASH_CHARS / 2];
        ThreadLocalRandom.current().nextBytes(order);
        String orderHash = HexFormat.of().formatHex(order);
        SaleDefinition definition = sale.definition();
        return redis.runOnLine(
                        LUA,
                        sale.first(),
                        buyerId,
                        request.skuIn(definition),
                        request.units(),
                        Hmac.hex(requireNonNull(definition.drawSeed()), buyerId, DRAW_BYTES),
                        orderHash,
                        Lease.fingerprint(buyerId),
                        eligible.refusal() == null ? "" : "1",
                        eligible.proofId(),
                        Limits.IN_LINE,
                        eligible.person(),
                        definition.raffle() == null
                                ? ""
                                : Hmac.hex(definition.orderKey(), "\nentry\n" + orderHash, Ids.ENTRY_ID_BYTES),
                        definition.raffle() == null ? "" : eligible.weight(),
                        ReservationText.textOf(request.metadata()),
                        request.expectedPrice(),
                        request.expectedAmount(),
                        String.join(",", request.alternativesIn(definition)),
                        request.rates(),
                        request.alternatives().stream()
                                .map(sku -> Objects.toString(
                                        request.expectedAmounts().get(sku), ""))
                                .toList())
                .map(reply -> {
                    if (!reply.is("TICKET")) {
                        throw ScriptRefusals.of(reply, eligible).exception();
                    }
                    return TicketState.read(reply, sale, buyerId);
                });
    }
}
