package io.seckill.common.wire.sale;

import io.seckill.common.wire.ledger.Balance;

/** A sale and its counts at one instant, from which a generation is loaded into Redis. */
public record Snapshot(SaleDefinition sale, Balance balance) {}
