/** Stores orders from Kafka's purchases and verdicts. May call order. */
package io.seckill.orders.placement;
