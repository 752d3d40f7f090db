package io.seckill.common.wire.sale;

/** A number for one attempt to load a sale into Redis, with the sale as it stood when the number was given. */
public record NewGeneration(long number, SaleDefinition sale) {}
