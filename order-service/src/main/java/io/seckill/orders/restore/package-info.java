/** Brings the database up to date from Kafka after a restore. May call ticket, erasure, feed, migration, order, payment, placement and removal. */
package io.seckill.orders.restore;
