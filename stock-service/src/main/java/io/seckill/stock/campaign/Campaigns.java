package io.seckill.stock.campaign;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleJournal;
import io.seckill.stock.sale.SaleUpdater;
import io.seckill.stock.sale.Sales;
import io.seckill.stock.sale.Secrets;
import java.time.Clock;
import java.util.List;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Campaigns as MySQL holds them. A campaign's row is locked after its sales' rows, and after products. */
@Component
public record Campaigns(CampaignMapper rows, Sales sales, SaleUpdater updater, Clock clock, Journal journal) {
    public Campaign get(String id) {
        return rows.find(id).orElseThrow(() -> Refusals.unknownCampaign(id).exception());
    }

    public Page<Campaign> page(ListQuery query) {
        return query.page(rows.page(query.afterName(), query.rowsToFetch()), Campaign::id);
    }

    /** By their start. */
    public List<Sale> salesOf(List<String> ids) {
        return sales.ofCampaigns(ids);
    }

    /** False if the same request has created it before. */
    public boolean create(String id, CampaignTerms terms) {
        try {
            rows.insert(Campaign.of(id, terms, Secrets.next(), clock.instant(), 1), Json.text(terms));
            journal.wrote(SaleJournal.CAMPAIGNS, id);
            return true;
        } catch (DuplicateKeyException e) {
            if (!Json.read(rows.firstPosted(id), CampaignTerms.class).equals(terms)) {
                throw Code.CONFLICT.exception("The campaign '" + id + "' exists, and was created with another body.");
            }
            return false;
        }
    }

    /** Locks it and its sales until the caller's transaction ends. */
    public Campaign lockWithSales(String id) {
        salesOf(List.of(id)).stream().map(Sale::id).sorted().forEach(sales::lock);
        return lock(id);
    }

    /** Its sales get new versions, which bring the change to Redis. */
    public void store(Campaign next) {
        rows.update(next);
        journal.wrote(SaleJournal.CAMPAIGNS, next.id());
        for (Sale sale : salesOf(List.of(next.id()))) {
            rows.setCampaignLimit(sale.id(), next.limitPerBuyer());
            updater.changed(sales.lock(sale.id()));
        }
    }

    /** Checks that a new sale fits into the campaign, and locks that. */
    public Campaign admit(SaleTerms sale, boolean takesItsShards) {
        String id = requireNonNull(sale.campaignId());
        Campaign campaign = rows.lock(id)
                .orElseThrow(() ->
                        Refusals.unknownCampaign(id).with("field", "campaignId").exception());
        if (salesOf(List.of(id)).size() >= Limits.CAMPAIGN_SALES) {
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

    private Campaign lock(String id) {
        return rows.lock(id).orElseThrow(() -> Refusals.unknownCampaign(id).exception());
    }
}
