/** Counters and gauges that several services keep. May call plumbing.background and wire. */
package io.seckill.common.plumbing.metrics;
