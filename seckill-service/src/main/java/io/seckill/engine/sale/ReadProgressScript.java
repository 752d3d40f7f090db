package io.seckill.engine.sale;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;

/** Tells how far a line has been served. Its places must stay unknown until the draw. */
public final class ReadProgressScript {
    private static final Lua LUA = Lua.ofLine("read-progress");
    private static final int MOST_QUANTITIES = 10;

    /**
     * Of those who wait for one quantity of an item.
     *
     * @param served how many have been served ahead of them all
     * @param front the first of their places
     */
    public record Progress(@JsonIgnore String sku, long quantity, long served, String front) {}

    private ReadProgressScript() {}

    /** By SKU, without the items that nobody waits for. */
    public static Mono<Map<String, List<Progress>>> run(RedisStore redis, LoadedSale sale) {
        return redis.run(LUA, sale.first(), MOST_QUANTITIES, sale.definition().skus())
                .map(reply ->
                        reply
                                .rest(() -> new Progress(reply.text(), reply.number(), reply.number(), reply.text()))
                                .stream()
                                .collect(Collectors.groupingBy(Progress::sku)));
    }
}
