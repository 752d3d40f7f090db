/** A sale's row and items, its versions and its phases. May call campaign, change, ledger, product and removal. */
package io.seckill.stock.sale;
