package io.seckill.common.sale;

import io.seckill.common.event.Purchase;

/** A purchase as Redis knows it. While it is pending, Kafka has not acknowledged it. */
public record Claim(Purchase purchase, boolean pending) {}
