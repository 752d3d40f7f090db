/** Removes a test sale's orders. May call feed. */
package io.seckill.orders.removal;
