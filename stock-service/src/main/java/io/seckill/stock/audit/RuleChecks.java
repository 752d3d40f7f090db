package io.seckill.stock.audit;

import io.seckill.stock.audit.Difference.Kind;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleView;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Holds the ledger against the limits of persons, items and campaigns, and a raffle's orders against its entries. */
@Component
record RuleChecks(RuleMapper rows) {
    List<Difference> differences(SaleView view) {
        Sale sale = view.sale();
        boolean byPerson = sale.terms().personClaim() != null;
        List<Difference> found = new ArrayList<>();
        if (byPerson) {
            found.addAll(Difference.ofOrders(
                    Kind.OVER_LIMIT,
                    "This order's person holds more than the sale's limit.",
                    rows.overSaleLimit(sale.id(), sale.terms().limitPerBuyer(), true)));
        }
        if (view.items().stream().anyMatch(item -> item.limitPerBuyer() != null)) {
            found.addAll(Difference.ofOrders(
                    Kind.OVER_LIMIT,
                    "This order's holder has more than the item's limit.",
                    rows.overItemLimit(sale.id(), byPerson)));
        }
        if (sale.terms().campaignId() != null && sale.campaignLimit() != null) {
            found.addAll(Difference.ofOrders(
                    Kind.OVER_LIMIT,
                    "This order's holder has more than the campaign's limit.",
                    rows.overCampaignLimit(sale.terms().campaignId(), sale.campaignByPerson())));
        }
        if (sale.raffle().isPresent()) {
            found.addAll(Difference.ofOrders(
                    Kind.NOT_AS_ENTERED,
                    "This order is not what its buyer entered for, or is dearer.",
                    rows.notAsEntered(sale.id())));
        }
        return found;
    }
}
