/** Payments, and what becomes of them: refunds, disputes and the movements of their money. May call change, feed, order, provider and shipment. */
package io.seckill.orders.payment;
