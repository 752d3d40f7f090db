package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.seckill.stock.file.Table.HeaderFinder;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * A text file, split at one separator. Its charset is its BOM's, or the uploader's, or UTF-8: a guess would make other ids.
 *
 * @param strict whether a fault in the form counts. It does not in a sample, which may be split at the wrong separator.
 */
record CsvFile(Path file, Charset charset, char separator, boolean strict) implements Table.Source {
    private static final String ADVICE =
            ". Name the file's charset, as in 'Content-Type: text/csv; charset=windows-1252', or save it as CSV UTF-8";
    private static final String BROKEN =
            "starts a row that is not valid CSV; look for a quote that is not closed or not doubled";

    /** With the separator that the file declares, else the one that splits its header, else the most rows. */
    static Optional<Table> table(Path file, @Nullable Charset declared, HeaderFinder header, boolean barMaySeparate)
            throws IOException {
        Charset charset;
        try (BOMInputStream bytes = bytesOf(file)) {
            charset = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : requireNonNullElse(declared, UTF_8);
        }
        List<Table> tables = new ArrayList<>();
        for (char separator : List.of(',', ';', '\t', '|')) {
            List<Row> sample = Table.sampleOf(new CsvFile(file, charset, separator, false), new Extent());
            Table table = new Table(charset.name(), sample, new CsvFile(file, charset, separator, true));
            if (!sample.isEmpty() && sample.get(0).cells().equals(List.of("sep=", ""))) {
                return Optional.of(table);
            }
            if (separator != '|' || barMaySeparate || fit(table, header) > Extent.ROWS) {
                tables.add(table);
            }
        }
        Table best = Collections.max(tables, comparingLong(table -> fit(table, header)));
        if (best.sample().isEmpty()) {
            // It names the fault, if that is why.
            best.read(row -> {});
            return Optional.empty();
        }
        return Optional.of(best);
    }

    /** A header that is split counts for more than all the rows that a file can have. */
    private static long fit(Table table, HeaderFinder finder) {
        Row header = finder.among(table.sample()).orElse(new Row(0, List.of(), Set.of()));
        return header.cells().size() > 1
                ? Extent.ROWS + header.cells().size()
                : table.sample().stream()
                        .filter(row -> row.line() > header.line() && row.cells().size() > 1)
                        .count();
    }

    @Override
    public void scan(Predicate<Row> takeAndWantMore) throws IOException {
        long line = 0;
        try (CsvReader<CsvRecord> records = open()) {
            for (CsvRecord record : records) {
                line = record.getStartingLineNumber();
                if (!takeAndWantMore.test(row(line, record.getFields()))) {
                    return;
                }
            }
        } catch (CsvParseException e) {
            if (strict) {
                // The library tells its limits from other faults only in words.
                boolean limit = ExceptionUtils.getRootCauseMessage(e).contains(" max");
                throw limit ? Extent.rowTooLarge(line + 1) : Faults.at(line + 1, BROKEN);
            }
        }
    }

    private CsvReader<CsvRecord> open() throws IOException {
        CsvRecordHandler limited = CsvRecordHandler.of(limits -> limits.maxFields(Extent.COLUMNS_WITH_EMPTY_ONES)
                .maxFieldSize(Extent.ROW_CHARS)
                .maxRecordSize(Extent.ROW_CHARS));
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(!strict)
                .skipEmptyLines(false)
                .maxBufferSize(1024 * 1024)
                .build(limited, new InputStreamReader(bytesOf(file), charset));
    }

    private static BOMInputStream bytesOf(Path file) throws IOException {
        return BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    private Row row(long line, List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            // The first is what a decoder could not read, here or in an earlier program. UTF-16 shows as zeros.
            if (cell.indexOf('\uFFFD') >= 0 || cell.indexOf(0) >= 0) {
                throw Faults.needsOption(line, "has bytes that are not text in " + charset + ADVICE, "charset");
            }
            if (strict && column >= Extent.COLUMNS && !cell.isEmpty()) {
                throw Extent.rowTooLarge(line);
            }
        }
        return new Row(line, cells.subList(0, Math.min(cells.size(), Extent.COLUMNS)), Set.of());
    }
}
