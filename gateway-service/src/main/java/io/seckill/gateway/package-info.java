/** Starts gateway-service. Each package below may also use {@code common}. May call upstream. */
package io.seckill.gateway;
