/** Brings the database up to date from Kafka after a restore. May call buyer, change, ledger, list, migration, raffle, removal and sale. */
package io.seckill.stock.restore;
