package io.seckill.engine.reservation;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.Lease;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.Eligibility;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells how buyers stand who have never had a purchase or a token in a sale. */
@Component
public record Newcomers(Eligibility eligibility) {
    private static final ListPurchasesScript.Holdings NOTHING =
            new ListPurchasesScript.Holdings(0, 0, 0, 0, Map.of(), List.of());

    /** Null if that depends on who they are, or on what they have in other sales. */
    public Lease.@Nullable Newcomer in(SaleDefinition sale) {
        Standing standing = Standing.of(sale, NOTHING, null);
        if (!eligibility.admitsAll(sale) || standing == null || standing.campaignAllowance() != null) {
            return null;
        }
        return new Lease.Newcomer(
                Json.text(new OwnPurchasesController.OwnPurchases(List.of(), null, standing)),
                sale.terms().test());
    }
}
