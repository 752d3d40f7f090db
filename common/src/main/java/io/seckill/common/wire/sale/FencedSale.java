package io.seckill.common.wire.sale;

import io.seckill.common.wire.ledger.Balance;

/**
 * Redis's word on a sale that an operator wants to tighten. Unless the state is {@code OPEN}, Redis sells nothing more
 * until it has the sale's next version.
 */
public record FencedSale(SaleState state, Balance balance, LineCounts line) {}
