/** Brings the database up to date from Kafka after a restore. May call admission, erasure, feed, migration, order, payment, placement and removal. */
package io.seckill.orders.restore;
