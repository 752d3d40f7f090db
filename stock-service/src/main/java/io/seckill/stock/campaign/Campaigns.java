package io.seckill.stock.campaign;

import static java.util.Objects.requireNonNull;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.sale.Sales;
import org.springframework.stereotype.Component;

/** Reads campaigns, and admits their sales. A campaign's row is locked after its sales' rows, and after products. */
@Component
public record Campaigns(CampaignMapper rows, Sales sales) {
    public Campaign get(String id) {
        return rows.find(id).orElseThrow(() -> Refusals.unknownCampaign(id).exception());
    }

    /** Checks that a new sale fits into the campaign, and locks that. */
    public Campaign admit(SaleTerms sale, boolean takesItsShards) {
        String id = requireNonNull(sale.campaignId());
        Campaign campaign = rows.lock(id)
                .orElseThrow(() ->
                        Refusals.unknownCampaign(id).with("field", "campaignId").exception());
        if (sales.ofCampaign(id).size() >= Limits.CAMPAIGN_SALES) {
            throw Fields.invalidField(
                    "campaignId", "names a campaign that has " + Limits.CAMPAIGN_SALES + " sales, which is the limit");
        }
        if (campaign.limitPerBuyer() != null && rows.hasUnitsOfErasedBuyers(id, sale.test())) {
            throw Code.CONFLICT
                    .problem("The campaign '" + id + "' has buyers who were erased, and its limit cannot count them."
                            + " Start a new campaign, or take the limit away.")
                    .with("field", "campaignId")
                    .exception();
        }
        if (!takesItsShards && sale.shards() != campaign.shards()) {
            throw Fields.invalidField(
                    "shards", "must be the campaign's, which is " + campaign.shards() + ", or be left out");
        }
        if (sale.mode().hasLine() && campaign.shards() > 1) {
            throw Fields.invalidField(
                    "mode", "must be INSTANT in a campaign with several shards, since a line is in one place");
        }
        String claim = sale.personClaim();
        if (claim != null
                && !claim.equals(campaign.personClaim())
                && (campaign.personClaim() != null || campaign.shards() > 1)) {
            throw Fields.invalidField(
                    "personClaim",
                    campaign.personClaim() == null
                            ? "can only be the campaign's, since that has several shards"
                            : "must be the campaign's, which is '" + campaign.personClaim() + "', or be left out");
        }
        return campaign;
    }
}
