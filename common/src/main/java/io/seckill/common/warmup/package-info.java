/** Runs each service's hot path before a sale. May call plumbing and wire. */
package io.seckill.common.warmup;
