/** The leases under which gateways answer by themselves. May call redis, reservation, sale and shard. */
package io.seckill.engine.lease;
