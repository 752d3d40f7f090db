/** Stores orders from Kafka's purchases and verdicts. May call order and payment. */
package io.seckill.orders.placement;
