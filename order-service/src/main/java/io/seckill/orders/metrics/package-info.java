/** Gauges of work that is behind. Calls no other package here. */
package io.seckill.orders.metrics;
