package io.seckill.common.wire.correction;

import java.util.List;

/**
 * What became of {@link OrdersToVoid}.
 *
 * @param refundDue the sum of the payments that they had applied
 * @param waiting ids of orders that have no verdict yet, or that something else was just changing. They are not counted
 */
public record VoidedOrders(long orders, long units, long shippedUnits, long refundDue, List<String> waiting) {}
