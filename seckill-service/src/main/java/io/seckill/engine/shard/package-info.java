/** Reads a sale's shards, and moves units between them. May call redis. */
package io.seckill.engine.shard;
