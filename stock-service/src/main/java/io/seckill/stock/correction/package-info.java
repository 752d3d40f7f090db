/** Voids and extensions. May call change, ledger, list and sale. */
package io.seckill.stock.correction;
