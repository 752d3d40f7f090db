/** Passes a sale's unsold units on to a later one. May call change, ledger, product and sale. */
package io.seckill.stock.unsold;
