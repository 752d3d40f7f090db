package io.seckill.engine.reservation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Problem;
import io.seckill.common.wire.sale.SaleDefinition;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a buyer's next purchase or join would be held against. The sale's and its items' limits are on its public page,
 * so a change to those needs no new answer.
 *
 * @param campaignAllowance how many more units the campaign's limit leaves; null without one
 * @param refusal the problem that they would get because they may not take part at all
 */
record Standing(
        long held,
        Map<String, Long> heldOfItem,
        @Nullable Long campaignAllowance,
        long abandonedOrders,
        long abandonedTokens,
        @JsonRawValue @Nullable String refusal) {

    /** Null while it is not known whether they may take part. */
    static @Nullable Standing of(SaleDefinition sale, ListPurchasesScript.Holdings counts, @Nullable Problem refusal) {
        if (refusal != null && refusal.code() == Code.UNAVAILABLE) {
            return null;
        }
        Integer campaignLimit = sale.campaign() == null ? null : sale.campaign().limitPerBuyer();
        return new Standing(
                counts.held(),
                counts.heldOfItem(),
                campaignLimit == null ? null : Math.max(0, campaignLimit - counts.heldInCampaign()),
                counts.abandonedOrders(),
                counts.abandonedTokens(),
                refusal == null ? null : new String(refusal.body(), UTF_8));
    }
}
