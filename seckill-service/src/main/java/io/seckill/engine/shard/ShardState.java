package io.seckill.engine.shard;

import io.seckill.common.wire.sale.SaleState;
import java.util.List;

/**
 * One shard at one instant, in the order that {@code read-state.lua} answers it.
 *
 * @param leaseMillis how long a gateway may rely on it; 0 if not at all
 * @param items in the order that they were asked for
 */
public record ShardState(
        SaleState state,
        long leaseMillis,
        long version,
        boolean fenced,
        long releases,
        long purchases,
        long unsent,
        long winnerCount,
        List<Item> items,
        List<Integer> fingerprints) {
    /** {@code moving} units have left this shard and may not have arrived; {@code moves} grows with each step of a transfer. */
    public record Item(long left, long moving, long moves, long tokens) {}
}
