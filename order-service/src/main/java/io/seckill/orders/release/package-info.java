/** Cancels and expires orders, and tells the ledger. May call feed and order. */
package io.seckill.orders.release;
