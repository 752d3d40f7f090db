/** Starts seckill-service. Each package below may also use {@code common}. */
package io.seckill.engine;
