package io.seckill.stock.file;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where a file has each value of a product. */
record ProductColumns(Row header, Map<Column, Integer> places) {
    /** Each has the headings that stand for it, the surest first, as {@link Headings#simple} leaves them. */
    enum Column {
        SKU("sku", "sku(code|id|编码|编号)|(item|article|product)(no|nr|number|code)|货号|商品(编码|编号)"),
        NAME("name", "(product|item)name|(商品)?名称|品名", "title|product|商品"),
        LIST_PRICE("listprice|原价|划线价|吊牌价", "price|rrp|msrp|价格|单价"),
        CURRENCY("currency|币种|货币"),
        STOCK("stock|库存(数量)?", "quantity|qty|units|数量");

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<Pattern> headings;

        Column(String... headings) {
            this.headings = Arrays.stream(headings).map(Pattern::compile).toList();
        }

        /** The columns with the surest of its headings. */
        private List<Integer> in(Row row) {
            return headings.stream()
                    .map(heading -> Headings.columns(
                            row,
                            cell -> !cell.isEmpty()
                                    && heading.matcher(Headings.simple(
                                                    REMARK.matcher(cell).replaceAll("")))
                                            .matches()))
                    .filter(columns -> !columns.isEmpty())
                    .findFirst()
                    .orElse(List.of());
        }
    }

    /** As in "List price (EUR)". */
    private static final Pattern REMARK = Pattern.compile("[(（\\[]([^()（）\\[\\]]*)[)）\\]]");

    static Optional<Row> headerAmong(List<Row> sample) {
        return Headings.top(sample).stream().filter(ProductColumns::isHeader).findFirst();
    }

    static boolean isHeader(Row row) {
        return !Column.SKU.in(row).isEmpty()
                && Arrays.stream(Column.values())
                                .filter(column -> !column.in(row).isEmpty())
                                .count()
                        > 1;
    }

    static ProductColumns of(List<Row> sample) {
        Row header = headerAmong(sample)
                .orElseThrow(() -> Faults.at(
                        sample.get(0).line(),
                        "is no header, and none follows. Head the columns sku, name, listPrice, currency and stock"));
        Map<Column, Integer> places = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            List<Integer> found = column.in(header);
            if (found.size() > 1) {
                throw Faults.at(
                        header.line(),
                        "has several columns for one value: "
                                + Faults.quote(found.stream().map(header::cell).toList()));
            }
            found.forEach(place -> places.put(column, place));
        }
        return new ProductColumns(header, places);
    }

    /** Empty if the file has no such column. */
    String cell(Row row, Column column) {
        Integer place = places.get(column);
        return place == null ? "" : Row.unprotected(row.cell(place));
    }

    /** Without the values that no product has. Its last stays, since that shows how wide the row is. */
    Row narrowed(Row row) {
        String[] cells = new String[row.width()];
        Arrays.fill(cells, "");
        cells[cells.length - 1] = Faults.shorten(row.cell(cells.length - 1));
        places.values().stream().filter(place -> place < cells.length).forEach(place -> cells[place] = row.cell(place));
        return new Row(
                row.line(),
                List.of(cells),
                row.altered().stream().filter(places::containsValue).collect(Collectors.toSet()));
    }

    /** Whether a workbook has something there that is neither text nor a plain whole number. */
    boolean isAltered(Row row, Column column) {
        return places.containsKey(column) && row.altered().contains(places.get(column));
    }

    /** What the list price's heading has in brackets, or the empty text. */
    String priceRemark() {
        Matcher remark = REMARK.matcher(cell(header, Column.LIST_PRICE));
        return remark.find() ? remark.group(1).strip() : "";
    }

    List<String> ignored() {
        return IntStream.range(0, header.width())
                .filter(place -> !places.containsValue(place))
                .mapToObj(header::cell)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
