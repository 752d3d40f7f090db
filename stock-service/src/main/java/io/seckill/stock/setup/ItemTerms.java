package io.seckill.stock.setup;

import static io.seckill.common.wire.request.Term.Format.PICTURE;
import static io.seckill.common.wire.request.Term.Format.RATES;
import static io.seckill.common.wire.request.Term.Until.START;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.rate.Rates;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import io.seckill.stock.sale.SaleItem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sale says of one of its items, apart from the stock. The list price is the item's own. With rates, the price is the first's. */
record ItemTerms(
        @Term(min = 0, max = Limits.PRICE) long price,
        @Term(min = 0, max = Limits.PRICE) @Nullable Long listPrice,

        @Term(until = START, tooLate = ItemTerms.STARTED, max = Limits.SALE_UNITS) @Nullable
        Integer limitPerBuyer,

        @Term(max = 1_000) @Nullable String description,
        @Term(format = PICTURE) @Nullable String imageUrl,
        @Term(max = 24) @Nullable String label,
        @Term(format = RATES) @Nullable Rates rates) {
    static final List<Terms.Field> FIELDS = Terms.fieldsOf(ItemTerms.class);

    static final String STARTED = "The sale has started, so an item's limit cannot be changed.";

    /** A sale's definition has them all, and has to fit into one record of Kafka. */
    private static final int ALL_TEXTS_BYTES = 100_000;

    static ItemTerms of(SaleItem item) {
        return new ItemTerms(
                item.price(),
                item.ownListPrice(),
                item.limitPerBuyer(),
                item.description(),
                item.imageUrl(),
                item.label(),
                item.rates());
    }

    static ItemTerms parse(Fields item) {
        return Terms.parse(ItemTerms.class, item, item.has("rates") ? Map.of("price", 0L) : Map.of())
                .withOnePrice(true);
    }

    ItemTerms edited(Fields edit) {
        return Terms.edit(this, edit).withOnePrice(edit.has("rates"));
    }

    private ItemTerms withOnePrice(boolean byRates) {
        if (rates == null) {
            return this;
        }
        return Terms.with(
                this, byRates ? Map.of("price", rates.first().price()) : Map.of("rates", rates.withFirstPrice(price)));
    }

    /** Tickets name rates by their ids, and the first by naming none. */
    boolean keepsRatesOf(ItemTerms before) {
        return before.rates == null
                || (rates != null
                        && rates.first().id().equals(before.rates.first().id())
                        && rates.ids().containsAll(before.rates.ids()));
    }

    static void checkTexts(List<ItemTerms> items) {
        int bytes = items.stream()
                .flatMap(item -> Stream.of(
                        item.description(), item.imageUrl(), item.rates() == null ? null : Json.text(item.rates())))
                .filter(Objects::nonNull)
                .mapToInt(text -> text.getBytes(UTF_8).length)
                .sum();
        if (bytes > ALL_TEXTS_BYTES) {
            throw Fields.invalidField(
                    "items",
                    "have " + bytes + " bytes in their descriptions, rates and pictures' addresses; the limit is "
                            + ALL_TEXTS_BYTES);
        }
    }
}
