package io.seckill.engine.shard;

import io.seckill.engine.redis.ShardKeys;

/** Units on their way between two shards of one generation. The giver keeps the record until it is settled. */
public record Transfer(String id, String sku, long units, ShardKeys giver, ShardKeys receiver) {}
