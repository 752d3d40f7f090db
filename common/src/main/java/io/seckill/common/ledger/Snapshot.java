package io.seckill.common.ledger;

import io.seckill.common.sale.SaleDefinition;

/** A sale and its counts at one instant, from which a generation is loaded into Redis. */
public record Snapshot(SaleDefinition sale, Balance balance) {}
