package io.seckill.engine.sale;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.seckill.common.client.StockClient;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.sale.PublicCampaign;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A campaign's public page. Its sales are read from Redis, and the rest is as stock-service last told it. */
@RestController
class CampaignController {
    private static final Duration STOCK_PATIENCE = Duration.ofSeconds(1);

    record CampaignPage(
            String id,
            String title,
            @Nullable String description,
            @Nullable String imageUrl,
            @Nullable Integer limitPerBuyer,
            @Nullable String personClaim,
            List<SalePage> sales) {}

    private final Cache<String, PublicCampaign> lastKnown =
            Caffeine.newBuilder().maximumSize(100).build();
    private final StockClient stock;
    private final SaleFinder finder;
    private final SalePages pages;

    CampaignController(StockClient stock, SaleFinder finder, SalePages pages) {
        this.stock = stock;
        this.finder = finder;
        this.pages = pages;
    }

    @GetMapping("/api/v1/campaigns/{id}")
    Mono<CampaignPage> campaign(@PathVariable String id) {
        return find(id).flatMap(campaign -> Flux.fromIterable(campaign.sales())
                .flatMapSequential(this::page)
                .collectList()
                .map(sales -> new CampaignPage(
                        campaign.id(),
                        campaign.title(),
                        campaign.description(),
                        campaign.imageUrl(),
                        campaign.limitPerBuyer(),
                        campaign.personClaim(),
                        sales)));
    }

    private Mono<PublicCampaign> find(String id) {
        Mono<Optional<PublicCampaign>> asked = finder.ask(() -> stock.page(id))
                .doOnNext(found -> found.ifPresent(campaign -> lastKnown.put(id, campaign)));
        PublicCampaign known = lastKnown.getIfPresent(id);
        return (known == null ? asked : asked.timeout(STOCK_PATIENCE).onErrorReturn(Optional.of(known)))
                .map(found ->
                        found.orElseThrow(() -> Refusals.unknownCampaign(id).exception()));
    }

    /** A sale that Redis cannot show just now has the ledger's counts, so that it does not take the others with it. */
    private Mono<SalePage> page(PublicCampaign.Sale stored) {
        SaleDefinition sale = stored.definition();
        boolean closed = stored.state() == SaleState.CLOSED;
        Mono<SalePage> byLedger = Mono.fromSupplier(() -> SalePage.withoutLine(
                sale,
                stored.state(),
                item -> closed
                        ? 0
                        : stored.left().getOrDefault(sale.items().get(item).sku(), 0),
                pages.clock().instant()));
        return closed ? byLedger : pages.of(sale.id()).onErrorResume(ProblemException.class, unavailable -> byLedger);
    }
}
