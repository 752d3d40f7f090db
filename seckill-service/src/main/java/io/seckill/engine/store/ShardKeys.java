package io.seckill.engine.store;

import java.util.List;

/**
 * Every Redis key of this service. The layout is a stored format.
 *
 * <pre>
 * seckill:sales                      set   the ids of loaded sales
 * seckill:{SALE}:lock                      held while the sale is loaded
 * seckill:{SALE}:SHARD:head          hash  generation (the open one), loading (a stamp), definition (JSON)
 * seckill:{SALE}:SHARD:gN:sale       hash  startsAt, endsAt, limit, winners (a count), left:SKU, price:SKU
 * seckill:{SALE}:SHARD:gN:claims     hash  order id -> {@link ClaimText}
 * seckill:{SALE}:SHARD:gN:buyers     hash  0:BUYER -> units|purchases, and n:BUYER -> their n-th order id
 * seckill:{SALE}:SHARD:gN:winners    list  each winner's fingerprint, once, for the gateways
 * seckill:{SALE}:SHARD:gN:outbox     zset  order ids that Kafka has not acknowledged, by when they were last sent
 * </pre>
 *
 * Shard 0's hash tag is the sale's id, so its head can be found knowing nothing else about the sale.
 */
public final class ShardKeys {
    public static final String SALES = "seckill:sales";

    private final int shard;
    private final long generation;
    private final String prefix;
    private final List<String> all;

    private ShardKeys(String saleId, int shard, long generation) {
        this.shard = shard;
        this.generation = generation;
        this.prefix = shardPrefix(saleId, shard) + 'g' + generation + ':';
        this.all = List.of(
                shardPrefix(saleId, shard) + "head",
                sale(),
                prefix + "claims",
                prefix + "buyers",
                prefix + "winners",
                outbox());
    }

    public static ShardKeys first(String saleId, long generation) {
        return new ShardKeys(saleId, 0, generation);
    }

    public static String firstHead(String saleId) {
        return shardPrefix(saleId, 0) + "head";
    }

    public static String lock(String saleId) {
        return "seckill:{" + saleId + "}:lock";
    }

    private static String shardPrefix(String saleId, int shard) {
        return "seckill:{" + saleId + "}:" + shard + ':';
    }

    public int shard() {
        return shard;
    }

    public long generation() {
        return generation;
    }

    public String sale() {
        return prefix + "sale";
    }

    public String outbox() {
        return prefix + "outbox";
    }

    /** In the order that {@code prelude.lua} names them. */
    public List<String> all() {
        return all;
    }
}
