package io.seckill.stock.campaign;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.Mode;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.Change;
import io.seckill.stock.change.ChangeLog;
import io.seckill.stock.change.Creation;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.Sales;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.RequestEntity;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/campaigns")
record CampaignController(
        Campaigns campaigns, CampaignMapper rows, CampaignEdits edits, Sales sales, ChangeLog changes, Clock clock) {
    /** A campaign as operators see it. */
    record CampaignView(String id, @JsonUnwrapped CampaignTerms terms, Instant createdAt, List<Session> sales) {}

    record Session(
            String id,
            String title,
            Mode mode,
            SaleState state,
            Instant startsAt,
            @Nullable Instant endsAt,
            @Nullable String unsoldTo,
            boolean test) {}

    @PostMapping
    ResponseEntity<CampaignView> create(RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody()).only(Terms.names(CampaignTerms.FIELDS, "id", "reason"));
        String id = body.name("id");
        boolean fresh = edits.create(id, Terms.parse(CampaignTerms.class, body, Map.of()), Author.of(operator, body));
        return new Creation<>(get(id), fresh).answer("/admin/v1/campaigns/" + id);
    }

    @GetMapping
    Page<CampaignView> list(@RequestParam MultiValueMap<String, String> query) {
        ListQuery asked = new ListQuery(query);
        Page<Campaign> page = asked.page(rows.page(asked.afterName(), asked.rowsToFetch()), Campaign::id);
        Map<String, List<Sale>> byCampaign = sales
                .ofCampaigns(page.map(Campaign::id).items())
                .stream()
                .collect(Collectors.groupingBy(
                        sale -> requireNonNull(sale.terms().campaignId())));
        return page.map(campaign -> view(campaign, byCampaign.getOrDefault(campaign.id(), List.of())));
    }

    @GetMapping("/{id}")
    CampaignView get(@PathVariable String id) {
        return view(campaigns.get(id), sales.ofCampaign(id));
    }

    @PatchMapping("/{id}")
    CampaignView edit(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Fields body = Fields.parse(request.getBody()).only(Terms.names(CampaignTerms.FIELDS, "reason", "expected"));
        edits.edit(id, body, Author.of(operator, body));
        return get(id);
    }

    @GetMapping("/{id}/timeline")
    Page<Change> timeline(@PathVariable String id, @RequestParam MultiValueMap<String, String> query) {
        return changes.timeline("campaign", campaigns.get(id).id(), new ListQuery(query));
    }

    private CampaignView view(Campaign campaign, List<Sale> itsSales) {
        return new CampaignView(
                campaign.id(),
                campaign.terms(),
                campaign.createdAt(),
                itsSales.stream()
                        .map(sale -> new Session(
                                sale.id(),
                                sale.terms().title(),
                                sale.terms().mode(),
                                sale.stateAt(clock.instant()),
                                sale.terms().startsAt(),
                                sale.terms().endsAt(),
                                sale.terms().unsoldTo(),
                                sale.terms().test()))
                        .toList());
    }
}
