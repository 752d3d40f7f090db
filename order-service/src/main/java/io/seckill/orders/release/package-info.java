/** Cancels and expires orders, and tells the ledger. May call order. */
package io.seckill.orders.release;
