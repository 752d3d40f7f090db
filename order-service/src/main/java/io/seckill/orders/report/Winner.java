package io.seckill.orders.report;

import org.jspecify.annotations.Nullable;

/** An order that is paid or awaits payment, as far as it tells who has made it. */
record Winner(
        long seq,
        String buyerId,
        @Nullable String address,
        @Nullable String network) {}
