package io.seckill.common.ledger;

/** A hold that the ledger released. A sale's credits are numbered from 1 with no gap. */
public record Credit(long number, String orderId, String buyerId, HoldState state) {}
