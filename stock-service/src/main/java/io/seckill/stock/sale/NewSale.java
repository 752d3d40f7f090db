package io.seckill.stock.sale;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.sale.ListProgress;
import io.seckill.common.wire.sale.Raffle;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /admin/v1/sales}, with every default filled in that does not depend on the moment.
 * {@code shards} is null where it is left to the campaign. */
public record NewSale(
        String id,
        String title,
        @Nullable String imageUrl,
        String mode,
        String currency,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt,
        Rules rules,
        @Nullable Integer shards,
        String challenge,
        @Nullable String audience,
        @Nullable Integer admitPerSecond,
        boolean test,
        List<Item> items,
        @Nullable String description,
        @Nullable String notice,
        @Nullable String campaignId,
        @Nullable String personClaim,
        @Nullable String unsoldTo,
        @Nullable Instant entriesOpenAt,
        @Nullable Raffle raffle) {
    public static final int TITLE_CHARS = 200;
    public static final int DESCRIPTION_CHARS = 5_000;
    public static final int NOTICE_CHARS = 500;
    public static final int CLAIM_CHARS = 200;
    public static final int MOST_SHARDS = 64;

    /** Without a stock, the item takes all that its product has. */
    public record Item(
            String sku, ItemTerms terms, @Nullable Long stock) {
        public static Item parse(Fields item) {
            return new Item(
                    item.sku(),
                    ItemTerms.parse(item),
                    item.has("stock") ? item.number("stock", 0, Limits.SALE_UNITS) : null);
        }
    }

    public static NewSale parse(byte[] body) {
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
                        "shippingFee",
                        "needsAddress",
                        "countries",
                        "admitPerSecond",
                        "shards",
                        "challenge",
                        "audience",
                        "test",
                        "items",
                        "description",
                        "notice",
                        "campaignId",
                        "personClaim",
                        "unsoldTo",
                        "entriesOpenAt",
                        "beacon",
                        "weightClaim");
        String mode = fields.choice("mode", "INSTANT", "INSTANT", "QUEUE", "RAFFLE");
        NewSale sale = new NewSale(
                fields.name("id"),
                fields.text("title", TITLE_CHARS),
                imageUrl(fields),
                mode,
                fields.currency("currency"),
                fields.has("startsAt") ? fields.time("startsAt") : null,
                fields.has("endsAt") ? fields.time("endsAt") : null,
                (mode.equals("RAFFLE") ? Rules.RAFFLE_DEFAULTS : Rules.DEFAULTS).with(fields),
                fields.has("campaignId")
                        ? fields.optionalInteger("shards", 1, MOST_SHARDS)
                        : Integer.valueOf(fields.integer("shards", 1, MOST_SHARDS, 1)),
                challenge(fields, "NEVER"),
                fields.has("audience") ? checkedAudience(fields) : null,
                admitPerSecond(fields),
                fields.flag("test"),
                items(fields),
                fields.optionalText("description", DESCRIPTION_CHARS),
                fields.optionalText("notice", NOTICE_CHARS),
                fields.optionalName("campaignId"),
                fields.optionalText("personClaim", CLAIM_CHARS),
                fields.optionalName("unsoldTo"),
                fields.has("entriesOpenAt") ? fields.time("entriesOpenAt") : null,
                RaffleRules.parse(fields, mode.equals("RAFFLE")));
        if (sale.hasLine() && requireNonNullElse(sale.shards(), 1) > 1) {
            throw fields.invalid("shards", "must be 1 in a " + mode + " sale, whose line is in one place");
        }
        checkAdmission(sale.hasLine(), sale.admitPerSecond());
        return sale;
    }

    public boolean hasLine() {
        return !mode.equals("INSTANT");
    }

    static String challenge(Fields fields, String fallback) {
        return fields.choice("challenge", fallback, "NEVER", "ALWAYS", "RISKY");
    }

    /** A page served over HTTPS can show no other kind. */
    public static @Nullable String imageUrl(Fields fields) {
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

    public static void checkAdmission(boolean hasLine, @Nullable Integer admitPerSecond) {
        if (!hasLine && admitPerSecond != null) {
            throw Fields.invalidField("admitPerSecond", "is only for a sale with a waiting line");
        }
    }

    public static String checkedAudience(Fields body) {
        String list = body.name("audience");
        if (list.equals(ListProgress.BLOCKED)) {
            throw body.invalid("audience", "cannot be the list of blocked buyers, since none of them may buy");
        }
        return list;
    }

    public static void checkTimes(Instant startsAt, @Nullable Instant endsAt) {
        if (endsAt != null && !endsAt.isAfter(startsAt)) {
            throw Fields.invalidField("endsAt", "must be after the start, which is " + startsAt);
        }
    }

    private static List<Item> items(Fields sale) {
        Map<String, Item> items = new LinkedHashMap<>();
        for (Fields fields : sale.objects("items", Limits.SALE_ITEMS)) {
            Item item = Item.parse(fields.only(ItemTerms.fieldsAnd("sku", "stock")));
            if (items.put(item.sku(), item) != null) {
                throw fields.invalid("sku", "repeats '" + item.sku() + "'");
            }
        }
        ItemTerms.checkTexts(items.values().stream().map(Item::terms).toList());
        return List.copyOf(items.values());
    }
}
