/** Takes sales, reservations and tickets back from Kafka after a restore. May call change, ledger and sale. */
package io.seckill.stock.restore;
