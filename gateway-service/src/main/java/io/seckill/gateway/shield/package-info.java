/** Refuses hopeless purchases from memory, under a lease. May call upstream. */
package io.seckill.gateway.shield;
