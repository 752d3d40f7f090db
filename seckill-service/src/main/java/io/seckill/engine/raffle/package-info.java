/** Has a raffle sealed, and brings its drawn order into Redis. May call loaded, rebuild, redis and shard. */
package io.seckill.engine.raffle;
