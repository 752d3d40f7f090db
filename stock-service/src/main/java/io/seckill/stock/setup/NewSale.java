package io.seckill.stock.setup;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The body of {@code POST /admin/v1/sales}, with every default filled in. Two that are read at one moment are equal if they
 * ask for the same.
 */
record NewSale(String id, SaleTerms terms, boolean leavesShardsToCampaign, List<Item> items) {
    /** Without a stock, the item takes all that its product has. */
    record Item(String sku, ItemTerms terms, @Nullable Long stock) {
        static Item parse(Fields item) {
            return new Item(
                    item.sku(),
                    ItemTerms.parse(item),
                    item.has("stock") ? item.number("stock", 0, Limits.SALE_UNITS) : null);
        }
    }

    static NewSale parse(Fields body, Instant now) {
        String id = body.only(Terms.names(SaleTerms.FIELDS, "id", "items")).name("id");
        SaleTerms terms = SaleTerms.parse(body, now);
        checkAudience(body);
        List<Item> items = items(body);
        if (terms.mode().hasLine() && terms.shards() > 1) {
            throw body.invalid("shards", "must be 1 in a " + terms.mode().name() + " sale, whose line is in one place");
        }
        return new NewSale(id, terms, body.has("campaignId") && !body.has("shards"), items);
    }

    static void checkAudience(Fields body) {
        if (body.has("audience") && body.name("audience").equals(ListProgress.BLOCKED)) {
            throw body.invalid("audience", "cannot be the list of blocked buyers, since none of them may buy");
        }
    }

    private static List<Item> items(Fields sale) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Fields fields : sale.objects("items", Limits.SALE_ITEMS)) {
            Item item = Item.parse(fields.only(Terms.names(ItemTerms.FIELDS, "sku", "stock")));
            if (items.put(item.sku(), item) != null) {
                throw fields.invalid("sku", "repeats '" + item.sku() + "'");
            }
        }
        ItemTerms.checkTexts(items.values().stream().map(Item::terms).toList());
        return List.copyOf(items.values());
    }
}
