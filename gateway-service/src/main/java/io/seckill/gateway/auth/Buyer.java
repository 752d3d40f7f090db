package io.seckill.gateway.auth;

import io.seckill.common.wire.purchase.BuyerRisk;
import org.jspecify.annotations.Nullable;

/**
 * Whom a verified token names, and what the shop's risk system says of them.
 *
 * @param onlySale null unless this is one of the {@link TestBuyers}
 */
public record Buyer(String id, BuyerRisk risk, @Nullable String onlySale) {
    /** The id is null for a route that is about no sale. */
    public boolean mayActIn(@Nullable String saleId) {
        return onlySale == null || saleId == null || onlySale.equals(saleId);
    }
}
