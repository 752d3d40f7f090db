package io.seckill.engine.shard;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.engine.redis.LoadedSale;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every shard of a sale, each read at its own instant. */
public record ShardReadings(LoadedSale sale, List<ShardState> shards) {
    /** Shards differ only for a moment, in which one of them may be selling. */
    public SaleState state() {
        SaleState first = shards.get(0).state();
        return shards.stream().allMatch(shard -> shard.state() == first) ? first : SaleState.OPEN;
    }

    public long left(int item) {
        return sum(shard -> shard.items().get(item).left());
    }

    /**
     * True if the counts of the item were all there together at some instant. One reading cannot show that, because a
     * unit can move from a shard that is still to be read to one that was read already.
     */
    public boolean confirms(ShardReadings earlier, int item) {
        return IntStream.range(0, shards.size()).allMatch(n -> {
            ShardState.Item now = shards.get(n).items().get(item);
            return now.moving() == 0 && now.equals(earlier.shards.get(n).items().get(item));
        });
    }

    public long least(ToLongFunction<ShardState> number) {
        return shards.stream().mapToLong(number).min().orElseThrow();
    }

    /** For a reading of all the sale's items. */
    public Balance balance() {
        List<String> skus = sale.definition().skus();
        return new Balance(
                sale.generation(),
                least(ShardState::version),
                least(ShardState::releases),
                sum(ShardState::purchases),
                sum(shard -> shard.unsent()
                        + shard.items().stream()
                                .mapToLong(ShardState.Item::moving)
                                .sum()),
                sum(shard ->
                        shard.items().stream().mapToLong(ShardState.Item::moves).sum()),
                IntStream.range(0, skus.size())
                        .boxed()
                        .collect(Collectors.toMap(
                                skus::get,
                                item -> left(item)
                                        + sum(shard -> shard.items().get(item).tokens()))));
    }

    private long sum(ToLongFunction<ShardState> number) {
        return shards.stream().mapToLong(number).sum();
    }
}
