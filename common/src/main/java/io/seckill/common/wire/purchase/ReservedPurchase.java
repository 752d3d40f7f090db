package io.seckill.common.wire.purchase;

import io.seckill.common.wire.event.Purchase;

/** A purchase as Redis knows it. While it is pending, Kafka has not acknowledged it. */
public record ReservedPurchase(Purchase purchase, boolean pending) {}
