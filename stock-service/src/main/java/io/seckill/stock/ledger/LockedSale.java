package io.seckill.stock.ledger;

import io.seckill.common.wire.sale.Phase;

record LockedSale(
        int limitPerBuyer, int paymentSeconds, int graceSeconds, Phase phase, long releases, long snapshotGeneration) {
    /** For a sale that MySQL does not know. It has no items either, so each of its purchases is rejected. */
    static final LockedSale NONE = new LockedSale(0, 0, 0, Phase.CLOSED, 0, 0);
}
