package io.seckill.common.wire.sale;

/** A buyer who was added or removed. A version's changes are numbered from 1 with no gap. */
public record ListChange(long number, String buyerId, boolean added) {}
