package io.seckill.engine.reservation;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.Reply;
import io.seckill.engine.redis.ReservationText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Lists a buyer's purchases, oldest first, with the counts that their next one would be held against. */
record ListPurchasesScript(String buyerId, @Nullable String person, long skip, int most) {

    private static final Lua LUA = Lua.ofLine("list-purchases");

    /** The counts are a person's where the sale counts by person. {@code heldOfItem} has only items with a limit. */
    public record Holdings(
            long held,
            long abandonedOrders,
            long abandonedTokens,
            long heldInCampaign,
            Map<String, Long> heldOfItem,
            List<Reservation> purchases) {}

    public Mono<Holdings> run(RedisStore redis, LoadedSale sale) {
        List<String> limited = sale.definition().items().stream()
                .filter(item -> item.limitPerBuyer() != null)
                .map(SaleDefinition.Item::sku)
                .toList();
        return redis.runTogether(
                        LUA, sale.home(requireNonNullElse(person, buyerId)), buyerId, person, skip, most, limited)
                .map(reply -> new Holdings(
                        reply.number(),
                        reply.number(),
                        reply.number(),
                        reply.number(),
                        unitsOf(limited, reply),
                        ReservationText.all(reply)));
    }

    private static Map<String, Long> unitsOf(List<String> skus, Reply reply) {
        Map<String, Long> units = reply.each(skus, reply::number);
        units.values().removeIf(held -> held == 0);
        return units;
    }
}
