/** Finds a sale, and serves its page, leases and changes. May call loaded, redis, shard, stock and sync. */
package io.seckill.engine.sale;
