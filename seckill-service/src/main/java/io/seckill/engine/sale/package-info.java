/** Finds a sale, and serves its page and changes. May call loaded, redis, shard and sync. */
package io.seckill.engine.sale;
