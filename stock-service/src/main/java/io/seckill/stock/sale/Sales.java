package io.seckill.stock.sale;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.PublicCampaign;
import io.seckill.common.wire.sale.SaleDefinition;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Reads sales. */
@Component
public record Sales(SaleMapper sales, Clock clock) {

    public SaleView view(String id) {
        return view(get(id), items(id));
    }

    /** For a campaign's public page. */
    public List<PublicCampaign.Sale> published(List<Sale> some) {
        return views(some).stream()
                .map(view -> new PublicCampaign.Sale(
                        view.sale().definition(view.items()),
                        view.state(),
                        view.items().stream().collect(Collectors.toMap(SaleItem::sku, SaleItem::remaining))))
                .toList();
    }

    private SaleView view(Sale sale, List<SaleItem> items) {
        return new SaleView(sale, sale.stateAt(clock.instant()), items);
    }

    public Page<SaleView> page(ListQuery query) {
        Page<Sale> page = query.page(sales.page(query.afterName(), query.rowsToFetch()), Sale::id);
        return new Page<>(views(page.items()), page.next());
    }

    private List<SaleView> views(List<Sale> some) {
        Map<String, List<SaleItem>> items = some.isEmpty()
                ? Map.of()
                : sales.items(some.stream().map(Sale::id).toList()).stream()
                        .collect(Collectors.groupingBy(SaleItem::saleId));
        return some.stream()
                .map(sale -> view(sale, items.getOrDefault(sale.id(), List.of())))
                .toList();
    }

    /** The row is read before the items, and again after them, so that a version never comes with another's items. */
    public SaleDefinition definition(String id) {
        Sale sale = get(id);
        List<SaleItem> items = items(id);
        return get(id).version() == sale.version() ? sale.definition(items) : definition(id);
    }

    public boolean exists(String id) {
        return sales.find(id).isPresent();
    }

    public Optional<Sale> find(String id) {
        return sales.find(id);
    }

    public Sale get(String id) {
        return sales.find(id).orElseThrow(() -> Refusals.unknownSale(id).exception());
    }

    public Sale lock(String id) {
        return sales.lock(id).orElseThrow(() -> Refusals.unknownSale(id).exception());
    }

    public List<SaleItem> items(String id) {
        return sales.items(List.of(id));
    }

    public SaleItem item(String id, String sku) {
        return items(id).stream()
                .filter(item -> item.sku().equals(sku))
                .findFirst()
                .orElseThrow(() -> Refusals.unknownItem(id, sku).exception());
    }

    public Optional<Sale> lockIfExists(String id) {
        return sales.lock(id);
    }

    /** By their start. */
    public List<Sale> ofCampaigns(List<String> ids) {
        return ids.isEmpty() ? List.of() : sales.ofCampaigns(Literal.list(ids));
    }

    public List<Sale> ofCampaign(String id) {
        return ofCampaigns(List.of(id));
    }

    public List<Sale> unclosedSourcesOf(String id) {
        return sales.unclosedSourcesOf(id);
    }

    /** The caller holds the sale's lock, and moves the units out of their old place. */
    public void addStock(String id, String sku, int delta) {
        sales.addStock(id, sku, delta);
    }
}
