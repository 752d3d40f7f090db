/** Finds a sale, and serves its page, leases and changes. May call loaded, redis, shard and sync. */
package io.seckill.engine.sale;
