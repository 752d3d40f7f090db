package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.file.ProductColumns.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Products from a CSV file or a workbook as people save it. Whatever could be read in two ways is refused, with its line. */
public final class ProductFile {
    private static final int MOST_NAMED = 1_000;

    public enum Reason {
        NO_SKU,
        NO_PRICE,
        INVALID_SKU,
        REPEATED_SKU,
        NO_NAME,
        INVALID_NAME,
        INVALID_PRICE,
        INVALID_STOCK
    }

    /** A row that is no product. The text is its SKU, or else its name or first value. */
    public record Skipped(long line, String text, Reason reason) {}

    final ProductOptions options;
    final ProductColumns columns;

    /** The uploader's, or the one that the prices show, unless they show none or both. */
    final @Nullable Character decimalMark;

    private final Table table;
    private final Map<String, ProductRow> bySku = new LinkedHashMap<>();
    private final Set<ProductRow> repeated = new HashSet<>();
    private final TreeMap<Long, Skipped> skipped = new TreeMap<>();
    private long skippedCount;

    /** The last row with a title, which Shopify writes only for a product's first variant. */
    private Row titled;

    public ProductFile(Path file, ProductOptions options) throws IOException {
        this.options = options;
        table = Table.open(file, options.charset, sample -> ProductColumns.headerAmong(sample, options), false)
                .orElseThrow(() -> Faults.ofFile("The file is empty"));
        columns = ProductColumns.of(table.sample(), options);
        titled = columns.header();
        table.read(this::take);
        if (bySku.isEmpty() && skipped.isEmpty()) {
            throw Faults.ofFile("The file has a header, and no product");
        }
        repeated.forEach(row -> skip(row.line, row.sku(), Reason.REPEATED_SKU));
        bySku.values().removeAll(repeated);
        if (bySku.isEmpty()) {
            String complaint = "heads no row with a valid sku of its own and a price";
            throw Faults.needsColumn(columns.header(), complaint, "skuColumn");
        }
        List<Character> marks = bySku.values().stream()
                .flatMap(row -> row.typedPrice().flatMap(TypedNumber::decimalMark).stream())
                .distinct()
                .toList();
        decimalMark = options.decimalMark == null && marks.size() == 1 ? marks.get(0) : options.decimalMark;
    }

    public List<ProductRow> rows() {
        return List.copyOf(bySku.values());
    }

    /** A shop's export loses each row with a value that we cannot take, unless it is the only one left. */
    public <T> List<T> convert(Function<ProductRow, T> conversion) {
        List<T> all = new ArrayList<>();
        for (ProductRow row : rows()) {
            try {
                all.add(conversion.apply(row));
            } catch (ProblemException refusal) {
                if (row.unfit == null || !columns.areOfAShop() || bySku.size() == 1) {
                    throw refusal;
                }
                skip(row.line, row.sku(), row.unfit);
                bySku.remove(row.sku());
            }
        }
        return all;
    }

    /** The first ones. */
    public List<Skipped> skipped() {
        return List.copyOf(skipped.values());
    }

    public long skippedCount() {
        return skippedCount;
    }

    /** Null for a workbook. */
    public @Nullable String charset() {
        return table.charset();
    }

    public List<String> headings() {
        return Faults.shorten(columns.header().values());
    }

    /** The column, from 1, of each field that the file has. */
    public Map<String, Integer> mapping() {
        return columns.places().entrySet().stream()
                .collect(Collectors.toMap(place -> place.getKey().field, place -> place.getValue() + 1));
    }

    private void take(Row row) {
        Row header = columns.header();
        if (row.line() <= header.line() || Remarks.isFence(row) || row.values().equals(header.values())) {
            return;
        }
        if (row.width() > header.cells().size()) {
            throw Faults.at(
                    row.line(),
                    "has more columns than the header. Put a value that has the separator in it between quotes");
        }
        String sku = columns.cell(row, Column.SKU);
        String name = nameIn(row);
        ProductRow earlier = bySku.get(sku);
        // A product may be called Total, but then it has a name too.
        if (sku.isEmpty() || (name.isEmpty() && Remarks.isTotal(row))) {
            skip(row.line(), name.isEmpty() ? row.cell(row.firstFilled()) : name, Reason.NO_SKU);
        } else if (columns.areOfAShop()
                && columns.has(Column.LIST_PRICE)
                && columns.cell(row, Column.LIST_PRICE).isEmpty()) {
            skip(row.line(), sku, Reason.NO_PRICE);
        } else if (row.altered().contains(columns.places().get(Column.SKU))) {
            skipOrRefuse(row, Reason.INVALID_SKU, ", a rounded number or a date. Save the column as text");
        } else if (!Ids.isSku(sku)) {
            skipOrRefuse(row, Reason.INVALID_SKU, ", and one must be " + Ids.SKU_RULE);
        } else if (earlier == null) {
            bySku.put(sku, new ProductRow(row, name, this));
        } else if (earlier.hash != row.values().hashCode()) {
            skipOrRefuse(row, Reason.REPEATED_SKU, " of line " + earlier.line + " again, with other values");
            repeated.add(earlier);
        }
        if (bySku.size() > Limits.PRODUCT_ROWS) {
            throw Refusals.productFileTooLarge();
        }
    }

    /** A variant is its product's title and its options, as in "Tee - S / Red". */
    private String nameIn(Row row) {
        String handle = columns.cell(row, Column.HANDLE);
        if (handle.isEmpty() || !columns.cell(row, Column.NAME).isEmpty()) {
            titled = row;
        }
        String title = handle.equals(columns.cell(titled, Column.HANDLE)) ? columns.cell(titled, Column.NAME) : "";
        String variant = Stream.of(Column.OPTION1, Column.OPTION2, Column.OPTION3)
                .map(option -> columns.cell(row, option))
                .filter(value -> !value.isEmpty() && !value.equals("Default Title"))
                .collect(Collectors.joining(" / "));
        return title.isEmpty() || variant.isEmpty() ? title : title + " - " + variant;
    }

    /** A shop allows SKUs that we cannot take. In any other file, such a one is a mistake. */
    private void skipOrRefuse(Row row, Reason reason, String complaint) {
        String sku = columns.cell(row, Column.SKU);
        if (!columns.areOfAShop()) {
            throw Faults.at(row.line(), "has the sku " + Faults.quote(sku) + complaint);
        }
        skip(row.line(), sku, reason);
    }

    private void skip(long line, String text, Reason reason) {
        skippedCount++;
        skipped.put(line, new Skipped(line, Faults.shorten(text), reason));
        if (skipped.size() > MOST_NAMED) {
            skipped.pollLastEntry();
        }
    }
}
