package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** A text file, split at one separator. Its charset is its BOM's, or the uploader's, or UTF-8: a guess would make other ids. */
final class CsvTable implements Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final String ADVICE =
            ". Name the file's charset, as in 'Content-Type: text/csv; charset=windows-1252', or save it as CSV UTF-8";

    private final Path file;
    private final Charset charset;
    private final char separator;
    private final List<Row> sample;

    private CsvTable(Path file, Charset charset, char separator) throws IOException {
        this.file = file;
        this.charset = charset;
        this.separator = separator;
        Sample first = new Sample();
        scan(false, first::addAndWantMore);
        this.sample = first.rows();
    }

    /** With the separator that the file declares, else the one that splits its header, else the most rows. */
    static CsvTable of(Path file, @Nullable Charset declared, Table.Hints hints) throws IOException {
        Charset charset;
        try (BOMInputStream bytes = bytesOf(file)) {
            charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : requireNonNullElse(declared, UTF_8);
        }
        List<CsvTable> tables = new ArrayList<>();
        for (char separator : SEPARATORS) {
            CsvTable table = new CsvTable(file, charset, separator);
            if (!table.sample.isEmpty() && table.sample.get(0).cells().equals(List.of("sep=", ""))) {
                return table;
            }
            tables.add(table);
        }
        CsvTable byHeader = Collections.max(tables, comparingInt(table -> table.headerColumns(hints)));
        if (byHeader.headerColumns(hints) > 1) {
            return byHeader;
        }
        return Collections.max(
                hints.barMaySeparate() ? tables : tables.subList(0, SEPARATORS.indexOf('|')),
                comparingLong(table -> table.splitRows(hints)));
    }

    @Override
    public String charset() {
        return charset.name();
    }

    @Override
    public List<Row> sample() {
        return sample;
    }

    @Override
    public void read(Consumer<Row> rows) throws IOException {
        scan(true, row -> {
            rows.accept(row);
            return true;
        });
    }

    /** A fault in the form counts only in earnest, since a sample may be split at the wrong separator. */
    private void scan(boolean inEarnest, Predicate<Row> takeAndWantMore) throws IOException {
        long line = 0;
        Extent extent = new Extent();
        try (CsvReader<CsvRecord> records = open(inEarnest)) {
            for (CsvRecord record : records) {
                line = record.getStartingLineNumber();
                Row row = row(line, record.getFields(), inEarnest);
                extent.count(row);
                if (row.width() > 0 && !takeAndWantMore.test(row)) {
                    return;
                }
            }
        } catch (CsvParseException e) {
            if (inEarnest) {
                // The library tells its limits from other faults only in words.
                String cause = String.valueOf(
                        NestedExceptionUtils.getMostSpecificCause(e).getMessage());
                throw cause.contains(" max")
                        ? Extent.rowTooLarge(line + 1)
                        : Faults.at(
                                line + 1,
                                "starts a row that is not valid CSV; look for a quote that is not closed or not doubled");
            }
        }
    }

    private int headerColumns(Table.Hints hints) {
        return hints.headerAmong()
                .apply(sample)
                .map(header -> header.cells().size())
                .orElse(0);
    }

    private long splitRows(Table.Hints hints) {
        long headerLine = hints.headerAmong().apply(sample).map(Row::line).orElse(0L);
        return sample.stream()
                .filter(row -> row.line() > headerLine && row.cells().size() > 1)
                .count();
    }

    private CsvReader<CsvRecord> open(boolean strict) throws IOException {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(!strict)
                .skipEmptyLines(false)
                .maxBufferSize(1024 * 1024)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxFields(Extent.COLUMNS_WITH_EMPTY_ONES)
                                .maxFieldSize(Extent.ROW_CHARS)
                                .maxRecordSize(Extent.ROW_CHARS)),
                        new InputStreamReader(bytesOf(file), charset));
    }

    private static BOMInputStream bytesOf(Path file) throws IOException {
        return BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private Row row(long line, List<String> cells, boolean inEarnest) {
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            // A decoder marks what it cannot read, as does a program that has damaged the text before. UTF-16 shows as
            // zeros.
            if (cell.indexOf('\uFFFD') >= 0 || cell.indexOf(0) >= 0) {
                throw Faults.needsOption(line, "has bytes that are not text in " + charset() + ADVICE, "charset")
                        .exception();
            }
            if (inEarnest && column >= Extent.COLUMNS && !cell.isEmpty()) {
                throw Extent.rowTooLarge(line);
            }
        }
        return Row.of(line, cells.subList(0, Math.min(cells.size(), Extent.COLUMNS)), Set.of());
    }
}
