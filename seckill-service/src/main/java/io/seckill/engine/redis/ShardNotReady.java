package io.seckill.engine.redis;

/** A script found its generation gone, replaced or incomplete, and did nothing. */
public final class ShardNotReady extends RuntimeException {
    ShardNotReady() {
        super("The shard is not ready", null, false, false);
    }
}
