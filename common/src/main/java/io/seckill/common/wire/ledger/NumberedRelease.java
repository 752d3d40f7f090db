package io.seckill.common.wire.ledger;

/** A hold that the ledger released. A sale's credits are numbered from 1 with no gap. */
public record NumberedRelease(long number, String orderId, String buyerId, ReservationState state) {}
