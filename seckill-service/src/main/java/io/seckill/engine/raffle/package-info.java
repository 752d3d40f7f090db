/** Has a raffle sealed, and brings its drawn order into Redis. May call loaded, rebuild, redis, shard and stock. */
package io.seckill.engine.raffle;
