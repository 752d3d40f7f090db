/**
 * Brings Redis up to MySQL's versions and releases.
 * May call closing, loaded, raffle, rebuild, redis, shard and stock.
 */
package io.seckill.engine.sync;
