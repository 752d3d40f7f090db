package io.seckill.stock.ledger;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Shipping;
import io.seckill.common.wire.sale.Phase;
import org.jspecify.annotations.Nullable;

record LockedSale(
        int limitPerBuyer,
        int paymentSeconds,
        int graceSeconds,
        Phase phase,
        long releases,
        long snapshotGeneration,
        boolean byPerson,
        @Nullable String campaignId,
        @Nullable Integer campaignLimit,
        boolean campaignByPerson,
        boolean passesOnUnsold,
        long shippingFee,
        @Nullable Long olderEntriesFee,
        boolean needsAddress) {
    /** For a sale that MySQL does not know. It has no items either, so each of its purchases is rejected. */
    static final LockedSale NONE =
            new LockedSale(0, 0, 0, Phase.CLOSED, 0, 0, false, null, null, false, false, 0, null, false);

    /** Nobody pays a higher fee than they have agreed to. */
    @Nullable
    Shipping shippingOf(Purchase purchase) {
        Long agreed = purchase.agreedShippingFee() == null ? olderEntriesFee : purchase.agreedShippingFee();
        return Shipping.of(agreed == null ? shippingFee : Math.min(agreed, shippingFee), needsAddress);
    }
}
