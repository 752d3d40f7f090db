package io.seckill.common.wire.report;

/** Has hit their rate limit with a purchase or a join in this sale. */
public record LimitedBuyer(String saleId, String buyerId) {}
