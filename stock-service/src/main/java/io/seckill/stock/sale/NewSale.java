package io.seckill.stock.sale;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /admin/v1/sales}, with every default filled in that does not depend on the moment. */
record NewSale(
        String id,
        String title,
        @Nullable String imageUrl,
        String mode,
        String currency,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        Rules rules,
        int shards,
        String challenge,
        @Nullable String audience,
        @Nullable Integer admitPerSecond,
        boolean test,
        List<Item> items) {

    static final int TITLE_CHARS = 200;

    /** Without a stock, the item takes all that its product has. */
    record Item(String sku, long price, @Nullable Long stock) {}

    static NewSale parse(byte[] body) {
        Fields fields = Fields.parse(body)
                .only(
                        "id",
                        "title",
                        "imageUrl",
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
                        "admitPerSecond",
                        "shards",
                        "challenge",
                        "audience",
                        "test",
                        "items");
        NewSale sale = new NewSale(
                fields.name("id"),
                fields.text("title", TITLE_CHARS),
                imageUrl(fields),
                fields.choice("mode", "INSTANT", "INSTANT", "QUEUE"),
                fields.currency("currency"),
                fields.has("startsAt") ? fields.time("startsAt") : null,
                fields.has("endsAt") ? fields.time("endsAt") : null,
                Rules.DEFAULTS.with(fields),
                fields.integer("shards", 1, 64, 1),
                challenge(fields, "NEVER"),
                fields.has("audience") ? fields.name("audience") : null,
                admitPerSecond(fields),
                fields.flag("test"),
                items(fields));
        if (sale.hasLine() && sale.shards() > 1) {
            throw fields.invalid("shards", "must be 1 in a QUEUE sale, whose line is in one place");
        }
        checkAdmission(sale.hasLine(), sale.admitPerSecond());
        return sale;
    }

    boolean hasLine() {
        return mode.equals("QUEUE");
    }

    static String challenge(Fields fields, String fallback) {
        return fields.choice("challenge", fallback, "NEVER", "ALWAYS", "RISKY");
    }

    /** A page served over HTTPS can show no other kind. */
    static @Nullable String imageUrl(Fields fields) {
        if (!fields.has("imageUrl")) {
            return null;
        }
        String address = fields.text("imageUrl", 2_000);
        if (!address.matches("(https://|/)\\w[!-~]*")) {
            throw fields.invalid(
                    "imageUrl",
                    "must be an https:// address or a path, with spaces and letters outside ASCII percent-encoded");
        }
        return address;
    }

    static @Nullable Integer admitPerSecond(Fields fields) {
        return fields.has("admitPerSecond") ? fields.integer("admitPerSecond", 1, 1_000_000, 1) : null;
    }

    static void checkAdmission(boolean hasLine, @Nullable Integer admitPerSecond) {
        if (!hasLine && admitPerSecond != null) {
            throw Fields.invalidField("admitPerSecond", "is only for a sale with a waiting line");
        }
    }

    static void checkTimes(Instant startsAt, @Nullable Instant endsAt) {
        if (endsAt != null && !endsAt.isAfter(startsAt)) {
            throw Fields.invalidField("endsAt", "must be after the start, which is " + startsAt);
        }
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
