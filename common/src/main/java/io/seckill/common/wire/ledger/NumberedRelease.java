package io.seckill.common.wire.ledger;

/** A reservation that the ledger released. A sale's releases are numbered from 1 with no gap. */
public record NumberedRelease(long number, String orderId, String buyerId, ReservationState state) {}
