package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.common.wire.request.Parameters;
import io.seckill.stock.file.ProductColumns.Column;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.DigestUtils;

/** Products from a CSV file or a workbook as people save it. Whatever could be read in two ways is refused, with its line. */
public final class ProductFile {

    /** What the uploader says about a file. Whatever is null is taken from the file itself. */
    public record Options(
            @Nullable Charset charset,
            @Nullable String currency,
            @Nullable Character decimalMark) {
        public static Options of(@Nullable Charset charset, Parameters query) {
            String currency = query.text("currency");
            if (currency != null && !Fields.isCurrency(currency)) {
                throw Parameters.invalid("currency", "must be an ISO 4217 code in capitals, such as CNY");
            }
            String decimal = query.text("decimal");
            Character mark =
                    decimal == null ? null : Map.of("point", '.', "comma", ',').get(decimal);
            if (decimal != null && mark == null) {
                throw Parameters.invalid("decimal", "must be point or comma");
            }
            return new Options(charset, currency, mark);
        }
    }

    private final @Nullable Charset charset;
    private final ProductColumns columns;
    private final Map<String, Row> bySku = new LinkedHashMap<>();
    private final List<ProductRow> rows;

    /** Of each product's whole row, which is not kept. */
    private final Map<String, String> digests = new HashMap<>();

    private long keptChars;

    public ProductFile(Path file, Options options) throws IOException {
        Tables.Opened opened = Tables.open(
                        file, options.charset(), new Tables.Hints(ProductColumns::headerAmong, false))
                .orElseThrow(() -> Faults.ofFile("The file is empty"));
        this.charset = opened.charset();
        this.columns = ProductColumns.of(opened.table().sample());
        opened.table().read(this::take);
        if (bySku.isEmpty()) {
            throw Faults.ofFile("The file has a header, and no product");
        }
        ProductRow.Shared shared = new ProductRow.Shared(
                columns,
                options.currency(),
                options.decimalMark() == null ? decimalMark() : options.decimalMark(),
                new CurrencySigns());
        this.rows =
                bySku.values().stream().map(row -> new ProductRow(row, shared)).toList();
    }

    public List<ProductRow> rows() {
        return rows;
    }

    /** Null for a workbook. */
    public @Nullable String charset() {
        return charset == null ? null : charset.name();
    }

    public List<String> ignoredColumns() {
        return Faults.shorten(columns.ignored());
    }

    private void take(Row row) {
        String sku = columns.cell(row, Column.SKU);
        // A product may be called Total, but then it has a name too.
        boolean total = Remarks.isTotal(row)
                && (sku.isEmpty() || columns.cell(row, Column.NAME).isEmpty());
        if (row.line() <= columns.header().line()
                || total
                || Remarks.isFence(row)
                || row.values().equals(columns.header().values())) {
            return;
        }
        String whole = String.join("\0", row.values());
        String digest = DigestUtils.md5DigestAsHex(whole.getBytes(UTF_8));
        Row earlier = bySku.get(sku);
        if (earlier == null) {
            Row kept = columns.narrowed(row);
            bySku.put(sku, kept);
            digests.put(sku, digest);
            keptChars += kept.chars();
        } else if (!sku.isEmpty() && !digest.equals(digests.get(sku))) {
            throw Faults.at(
                    row.line(),
                    "has the sku " + Faults.quote(List.of(sku)) + " of line " + earlier.line()
                            + " again, with other values");
        }
        if (bySku.size() > Limits.PRODUCT_ROWS || keptChars > Limits.PRODUCT_FILE_BYTES) {
            throw Refusals.productFileTooLarge();
        }
    }

    /** The one that the prices show, unless they show none or both. */
    private @Nullable Character decimalMark() {
        Set<Character> marks = bySku.values().stream()
                .filter(row -> !columns.isAltered(row, Column.LIST_PRICE))
                .flatMap(row ->
                        TypedNumber.read(columns.cell(row, Column.LIST_PRICE))
                                .flatMap(TypedNumber::decimalMark)
                                .stream())
                .collect(Collectors.toSet());
        return marks.size() == 1 ? marks.iterator().next() : null;
    }
}
