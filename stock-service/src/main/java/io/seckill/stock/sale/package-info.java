/** A sale's row and items, its versions and its phases. May call change, ledger and product. */
package io.seckill.stock.sale;
