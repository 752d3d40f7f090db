/** Payments and refunds. May call order. */
package io.seckill.orders.payment;
