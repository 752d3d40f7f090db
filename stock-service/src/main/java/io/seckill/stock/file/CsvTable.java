package io.seckill.stock.file;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.core.NestedExceptionUtils;

/** A text file, split at one separator. */
final class CsvTable implements Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private final Encoding file;
    private final char separator;
    private final List<Row> sample;

    private CsvTable(Encoding file, char separator) throws IOException {
        this.file = file;
        this.separator = separator;
        Sample first = new Sample();
        Extent extent = new Extent();
        try (CsvReader<CsvRecord> records = open(false)) {
            for (CsvRecord record : records) {
                Row row = row(record, extent);
                if (row.width() > 0 && !first.addAndWantMore(row)) {
                    break;
                }
            }
        } catch (CsvParseException e) {
            // Reading the file in earnest names the fault.
        }
        this.sample = first.rows();
    }

    /** With the separator that the file declares, else the one that splits its header, else the most rows. */
    static CsvTable of(Encoding file, Tables.Hints hints) throws IOException {
        List<CsvTable> tables = new ArrayList<>();
        for (char separator : SEPARATORS) {
            CsvTable table = new CsvTable(file, separator);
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
    public List<Row> sample() {
        return sample;
    }

    @Override
    public void read(Consumer<Row> rows) throws IOException {
        long line = 0;
        Extent extent = new Extent();
        try (CsvReader<CsvRecord> records = open(true)) {
            for (CsvRecord record : records) {
                line = record.getStartingLineNumber();
                Row row = row(record, extent);
                if (hasValueTooFarRight(record)) {
                    throw Extent.rowTooLarge(line);
                }
                if (row.width() > 0) {
                    rows.accept(row);
                }
            }
        } catch (CsvParseException e) {
            // The library tells its limits from other faults only in words.
            if (String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage())
                    .contains(" max")) {
                throw Extent.rowTooLarge(line + 1);
            }
            throw Faults.at(
                    line + 1, "starts a row that is not valid CSV; look for a quote that is not closed or not doubled");
        }
    }

    private int headerColumns(Tables.Hints hints) {
        return hints.headerAmong()
                .apply(sample)
                .map(header -> header.cells().size())
                .orElse(0);
    }

    private long splitRows(Tables.Hints hints) {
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
                        file.open());
    }

    private static Row row(CsvRecord record, Extent extent) {
        List<String> cells = record.getFields().subList(0, Math.min(record.getFieldCount(), Extent.COLUMNS));
        Row row = Row.of(record.getStartingLineNumber(), cells, Set.of());
        extent.count(row);
        return row;
    }

    private static boolean hasValueTooFarRight(CsvRecord record) {
        return record.getFieldCount() > Extent.COLUMNS
                && record.getFields().stream().skip(Extent.COLUMNS).anyMatch(cell -> !cell.isEmpty());
    }
}
