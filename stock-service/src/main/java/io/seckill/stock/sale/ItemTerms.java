package io.seckill.stock.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What a sale says of one of its items, apart from the stock. The list price is the item's own. */
public record ItemTerms(
        long price,
        @Nullable Long listPrice,
        @Nullable Integer limitPerBuyer,
        @Nullable String description,
        @Nullable String imageUrl,
        @Nullable String label) {
    public static final List<String> FIELDS =
            List.of("price", "listPrice", "limitPerBuyer", "description", "imageUrl", "label");
    private static final int DESCRIPTION_CHARS = 1_000;
    private static final int LABEL_CHARS = 24;

    /** A sale's definition has them all, and has to fit into one record of Kafka. */
    private static final int ALL_TEXTS_BYTES = 100_000;

    static ItemTerms parse(Fields item) {
        return new ItemTerms(item.number("price", 0, Limits.PRICE), null, null, null, null, null).with(item);
    }

    /** These terms, with what the item sets or takes away. */
    public ItemTerms with(Fields item) {
        return new ItemTerms(
                item.has("price") ? item.number("price", 0, Limits.PRICE) : price,
                item.has("listPrice")
                        ? Long.valueOf(item.number("listPrice", 0, Limits.PRICE))
                        : item.mentions("listPrice") ? null : listPrice,
                item.mentions("limitPerBuyer")
                        ? item.optionalInteger("limitPerBuyer", 1, Limits.SALE_UNITS)
                        : limitPerBuyer,
                item.mentions("description") ? item.optionalText("description", DESCRIPTION_CHARS) : description,
                item.mentions("imageUrl") ? NewSale.imageUrl(item) : imageUrl,
                item.mentions("label") ? item.optionalText("label", LABEL_CHARS) : label);
    }

    /** The same for an item that must have a price. */
    public ItemTerms withPriceOf(Fields item) {
        return new ItemTerms(
                item.number("price", 0, Limits.PRICE), listPrice, limitPerBuyer, description, imageUrl, label);
    }

    public static String[] fieldsAnd(String... more) {
        return Stream.concat(Stream.of(more), FIELDS.stream()).toArray(String[]::new);
    }

    public static void checkTexts(List<ItemTerms> items) {
        int bytes = items.stream()
                .flatMap(item -> Stream.of(item.description(), item.imageUrl()))
                .filter(Objects::nonNull)
                .mapToInt(text -> text.getBytes(UTF_8).length)
                .sum();
        if (bytes > ALL_TEXTS_BYTES) {
            throw Fields.invalidField(
                    "items",
                    "have " + bytes + " bytes in their descriptions and pictures' addresses; the limit is "
                            + ALL_TEXTS_BYTES);
        }
    }

    /** Under the API's names. */
    public ObjectNode json() {
        return Json.read(Json.text(this), ObjectNode.class);
    }
}
