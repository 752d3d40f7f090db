package io.seckill.stock.file;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a file has each value of a product, and whether the uploader has said that of the price. */
record ProductColumns(Row header, Map<Column, Integer> places, boolean mapped) {
    /** The known layouts. Each column's headings are ours, then Shopify's and WooCommerce's, then looser ones. */
    enum Column {
        SKU("sku", "sku", "variantsku", "sku(code|id|编码|编号)|(item|article|product)(no|nr|number|code)|货号|商品(编码|编号)"),
        NAME("name", "name", "(product|item)name|(商品)?名称|品名", "title|product|商品"),
        LIST_PRICE("listPrice", "listprice|原价|划线价|吊牌价", "variantprice|regularprice", "price|rrp|msrp|价格|单价"),
        CURRENCY("currency", "currency|币种|货币"),
        STOCK("stock", "stock|库存(数量)?", "variantinventoryqty|inventoryquantity", "quantity|qty|units|数量"),
        HANDLE("handle", "(url)?handle"),
        OPTION1("option1", "option1value"),
        OPTION2("option2", "option2value"),
        OPTION3("option3", "option3value");

        final String field;

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<Pattern> headings;

        Column(String field, String... headings) {
            this.field = field;
            this.headings = Arrays.stream(headings).map(Pattern::compile).toList();
        }

        /** The columns that the uploader has chosen, or else those with the foremost of its own headings. */
        private List<Integer> in(Row row, @Nullable String chosen) {
            return chosen == null
                    ? Headings.foremost(headings, row, ProductColumns::word)
                    : Headings.chosen(chosen, row);
        }
    }

    /** As in "List price (EUR)". A longer one makes another heading, as in "Name (product.metafields.custom.name)". */
    private static final Pattern REMARK = Pattern.compile("[(（\\[]([^()（）\\[\\]]{0,20})[)）\\]]");

    private static String word(String heading) {
        return Headings.simple(REMARK.matcher(Faults.shorten(heading)).replaceAll(""));
    }

    /** The first row with two headings that are known or chosen. */
    static Optional<Row> headerAmong(List<Row> sample, ProductOptions options) {
        return Headings.top(sample).stream()
                .filter(row -> headings(row, options) > 1)
                .findFirst();
    }

    private static long headings(Row row, ProductOptions options) {
        return options.columns.entrySet().stream()
                .map(one -> one.getKey().in(row, Headings.index(one.getValue()) == null ? one.getValue() : null))
                .filter(columns -> !columns.isEmpty())
                .count();
    }

    static ProductColumns of(List<Row> sample, ProductOptions options) {
        Row header = headerAmong(sample, options).orElseGet(() -> widest(Headings.top(sample)));
        Map<Column, Integer> places = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            String chosen = options.columns.get(column);
            List<Integer> found = column.in(header, chosen);
            if (found.size() > 1 || (found.isEmpty() && (chosen != null || column == Column.SKU))) {
                String count = found.isEmpty() ? "no column" : "several columns";
                throw Faults.needsColumn(header, "has " + count + " for the " + column.field, column.field + "Column");
            }
            found.forEach(place -> places.put(column, place));
        }
        return new ProductColumns(header, places, options.columns.get(Column.LIST_PRICE) != null);
    }

    /** For the uploader to map, unless a number shows that it is a product. */
    private static Row widest(List<Row> rows) {
        Row row = Collections.max(rows, comparingInt(Row::width));
        if (row.cells().stream().map(Faults::shorten).anyMatch(cell -> cell.matches("\\P{L}*\\d\\P{L}*"))) {
            throw Faults.at(row.line(), "is no header. Head the columns sku, name, listPrice, currency and stock");
        }
        return row;
    }

    /** Shopify's, WooCommerce's or another system's, which have rows that are no product. */
    boolean areOfAShop() {
        return mapped
                || has(Column.HANDLE)
                || Headings.simple(cell(header, Column.LIST_PRICE)).equals("regularprice");
    }

    boolean has(Column column) {
        return places.containsKey(column);
    }

    /** Empty if the file has no such column. */
    String cell(Row row, Column column) {
        Integer place = places.get(column);
        return place == null ? "" : Row.unprotected(row.cell(place));
    }

    /** What the list price's heading has in brackets, or the empty text. */
    String priceRemark() {
        Matcher remark = REMARK.matcher(cell(header, Column.LIST_PRICE));
        return remark.find() ? remark.group(1).strip() : "";
    }
}
