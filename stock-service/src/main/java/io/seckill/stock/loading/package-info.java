/** Numbers a sale's loads into Redis, and answers what seckill-service asks for them. May call change, closing, ledger and sale. */
package io.seckill.stock.loading;
