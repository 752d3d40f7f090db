/** Creates sales, and changes their terms, items and stock. May call campaign, change, ledger, list, loading, product, sale and unsold. */
package io.seckill.stock.setup;
