/** Voids orders and moves their deadlines, as stock-service asks. May call change, feed, order, payment and shipment. */
package io.seckill.orders.correction;
