/**
 * Brings Redis up to stock-service's feed of state.
 * May call closing, list, loaded, raffle, rebuild, redis and shard.
 */
package io.seckill.engine.sync;
