/** Cancels and expires orders, and tells the ledger. May call change, feed, order, payment and provider. */
package io.seckill.orders.release;
