/** Counts of answers, and gauges of backlogs. May call loaded, outbox, redis and shard. */
package io.seckill.engine.metrics;
