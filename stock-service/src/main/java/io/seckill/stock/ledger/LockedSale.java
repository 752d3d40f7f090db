package io.seckill.stock.ledger;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Shipping;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleTerms;
import org.jspecify.annotations.Nullable;

record LockedSale(
        SaleTerms terms,
        Phase phase,
        long releases,
        long snapshotGeneration,
        @Nullable Integer campaignLimit,
        boolean campaignByPerson,
        @Nullable Long olderEntriesFee) {
    /** For a sale that MySQL does not know. It has no items either, so each of its purchases is rejected. */
    static final LockedSale NONE = new LockedSale(SaleTerms.MADE_UP, Phase.CLOSED, 0, 0, null, false, null);

    boolean byPerson() {
        return terms.personClaim() != null;
    }

    /** Nobody pays a higher fee than they have agreed to. */
    @Nullable
    Shipping shippingOf(Purchase purchase) {
        Long agreed = purchase.agreedShippingFee() == null ? olderEntriesFee : purchase.agreedShippingFee();
        long fee = terms.shippingFee();
        return Shipping.of(agreed == null ? fee : Math.min(agreed, fee), terms.needsAddress());
    }
}
