package io.seckill.engine.redis;

/** Units on their way between two shards of one generation. The giver keeps the record until it is settled. */
public record Transfer(String id, String sku, long units, ShardKeys giver, ShardKeys receiver) {}
