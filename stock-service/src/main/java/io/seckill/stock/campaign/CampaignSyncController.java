package io.seckill.stock.campaign;

import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.PublicCampaign;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What seckill-service needs to keep a campaign's counts in Redis, and to show its page. */
@RestController
@RequestMapping("/internal/v1")
record CampaignSyncController(Campaigns campaigns, Sales sales, Reservations ledger) {
    /** Test sales are shown only in a campaign that has no others. */
    @GetMapping("/campaigns/{id}/page")
    PublicCampaign page(@PathVariable String id) {
        Campaign campaign = campaigns.get(id);
        List<Sale> all = sales.ofCampaign(id);
        List<Sale> real = all.stream().filter(sale -> !sale.terms().test()).toList();
        return new PublicCampaign(
                id,
                campaign.title(),
                campaign.description(),
                campaign.imageUrl(),
                campaign.limitPerBuyer(),
                campaign.personClaim(),
                sales.published(real.isEmpty() ? all : real));
    }

    @GetMapping("/sales/{id}/held-units")
    Page<HeldUnits> held(@PathVariable String id, @RequestParam(required = false) @Nullable String cursor) {
        Page<Reservation> page = ledger.page(id, cursor, Long.MAX_VALUE, Reservations.PAGE);
        return new Page<>(ledger.heldByHoldersOf(id, page.items(), sales.get(id).campaignByPerson()), page.next());
    }

    @GetMapping("/sales/{id}/held-units/released")
    List<HeldUnits> heldAfter(@PathVariable String id, @RequestParam long after, @RequestParam long upTo) {
        return ledger.heldByHoldersOf(
                id, ledger.released(id, after, upTo), sales.get(id).campaignByPerson());
    }
}
