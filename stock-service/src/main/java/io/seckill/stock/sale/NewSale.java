package io.seckill.stock.sale;

import io.seckill.common.request.Fields;
import io.seckill.common.request.Limits;
import java.time.Instant;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /admin/v1/sales}, with every default filled in that does not depend on the moment. */
record NewSale(
        String id,
        String title,
        String mode,
        String currency,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        int limitPerBuyer,
        int abandonLimit,
        int paymentSeconds,
        int graceSeconds,
        int tokenSeconds,
        int queueFactor,
        int shards,
        String challenge,
        boolean test,
        List<Item> items) {

    private static final int YEAR_SECONDS = 365 * 24 * 3600;
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    /** Without a stock, the item takes all that its product has. */
    record Item(String sku, long price, @Nullable Long stock) {}

    static NewSale parse(byte[] body) {
        Fields fields = Fields.parse(body)
                .only(
                        "id",
                        "title",
                        "mode",
                        "currency",
                        "startsAt",
                        "endsAt",
                        "limitPerBuyer",
                        "abandonLimit",
                        "paymentSeconds",
                        "graceSeconds",
                        "tokenSeconds",
                        "queueFactor",
                        "shards",
                        "challenge",
                        "audience",
                        "test",
                        "items");
        NewSale sale = new NewSale(
                fields.name("id"),
                fields.text("title", 200),
                fields.choice("mode", "INSTANT", "INSTANT", "QUEUE"),
                currency(fields),
                fields.has("startsAt") ? fields.time("startsAt") : null,
                fields.has("endsAt") ? fields.time("endsAt") : null,
                fields.integer("limitPerBuyer", 1, Limits.SALE_UNITS, 1),
                fields.integer("abandonLimit", 1, 1_000_000, 3),
                fields.integer("paymentSeconds", 1, YEAR_SECONDS, 900),
                fields.integer("graceSeconds", 0, YEAR_SECONDS, 30),
                fields.integer("tokenSeconds", 1, YEAR_SECONDS, 120),
                fields.integer("queueFactor", 1, 2_000_000, 10),
                fields.integer("shards", 1, 64, 1),
                fields.choice("challenge", "NEVER", "NEVER", "ALWAYS", "RISKY"),
                fields.flag("test"),
                items(fields));
        refuseWhatIsNotBuilt(sale, fields);
        return sale;
    }

    /** A sale that silently ran without its waiting line or its audience would be worse than none. */
    private static void refuseWhatIsNotBuilt(NewSale sale, Fields fields) {
        if (!sale.mode().equals("INSTANT")) {
            throw fields.invalid("mode", "can only be INSTANT in this version");
        }
        if (sale.shards() != 1) {
            throw fields.invalid("shards", "can only be 1 in this version");
        }
        if (!sale.challenge().equals("NEVER")) {
            throw fields.invalid("challenge", "can only be NEVER in this version");
        }
        if (fields.has("audience")) {
            throw fields.invalid("audience", "cannot be set in this version");
        }
    }

    private static String currency(Fields fields) {
        String code = fields.text("currency", 64);
        if (!CURRENCIES.contains(code)) {
            throw fields.invalid("currency", "must be an ISO 4217 code in capitals, such as CNY");
        }
        return code;
    }

    private static List<Item> items(Fields sale) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Fields fields : sale.objects("items", Limits.SALE_ITEMS)) {
            fields.only("sku", "price", "stock");
            Item item = new Item(
                    fields.name("sku"),
                    fields.number("price", 0, Limits.PRICE),
                    fields.has("stock") ? fields.number("stock", 0, Limits.SALE_UNITS) : null);
            if (items.put(item.sku(), item) != null) {
                throw fields.invalid("sku", "repeats '" + item.sku() + "'");
            }
        }
        return List.copyOf(items.values());
    }
}
