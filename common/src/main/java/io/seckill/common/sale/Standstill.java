package io.seckill.common.sale;

import io.seckill.common.ledger.Balance;

/**
 * Redis's word on a sale that an operator wants to tighten. Unless the state is {@code OPEN}, Redis sells nothing more
 * until it has the sale's next version.
 */
public record Standstill(SaleState state, Balance balance, LineCounts line) {}
