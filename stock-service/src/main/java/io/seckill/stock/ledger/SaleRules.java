package io.seckill.stock.ledger;

record SaleRules(int limitPerBuyer, int paymentSeconds, int graceSeconds) {
    /** For a sale that MySQL does not know. It has no items either, so each of its purchases is rejected. */
    static final SaleRules NONE = new SaleRules(0, 0, 0);
}
