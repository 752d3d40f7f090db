/** Counts of answers, and gauges of backlogs. May call redis and shard. */
package io.seckill.engine.metrics;
