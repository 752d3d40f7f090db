/** Creates, changes and removes sales, and numbers their loads. May call change, ledger, list and product. */
package io.seckill.stock.sale;
