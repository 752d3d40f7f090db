package io.seckill.engine.store;

import io.seckill.common.event.Purchase;
import io.seckill.common.sale.SaleDefinition;
import java.util.ArrayList;
import java.util.List;

/** A sale, with the keys of the generation that was open when it was looked up. */
public record LoadedSale(SaleDefinition definition, ShardKeys keys) {
    public Purchase purchase(String orderId, String claim) {
        return ClaimText.parse(claim, orderId, definition, keys);
    }

    /** Reads a reply that alternates order ids and claims. */
    public List<Purchase> purchases(Reply reply) {
        List<Purchase> purchases = new ArrayList<>();
        for (int i = 0; i < reply.values().size(); i += 2) {
            purchases.add(purchase(reply.value(i), reply.value(i + 1)));
        }
        return purchases;
    }

    public List<String> skus() {
        return definition.items().stream().map(SaleDefinition.Item::sku).toList();
    }
}
