package io.seckill.orders.order;

import org.jspecify.annotations.Nullable;

/** Where an order is to be sent. A raffle's order gets its network with it. */
public record NewAddress(
        String orderId, String json, @Nullable String network) {}
