/** Takes purchases and tickets from Redis to Kafka. May call loaded, redis and shard. */
package io.seckill.engine.outbox;
