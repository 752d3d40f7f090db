/**
 * Loads Redis from the ledger, and notices when they differ.
 * May call loaded, metrics, migration, outbox, redis, shard and stock.
 */
package io.seckill.engine.rebuild;
