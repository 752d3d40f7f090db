/** Takes purchases and tickets from Redis to Kafka. May call redis and shard. */
package io.seckill.engine.outbox;
