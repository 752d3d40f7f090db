/**
 * A purchase, from its request to its answer.
 * May call eligibility, line, loaded, metrics, outbox, redis, sale and shard.
 */
package io.seckill.engine.purchase;
