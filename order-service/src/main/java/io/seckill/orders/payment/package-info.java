/** Payments and refunds. May call feed and order. */
package io.seckill.orders.payment;
