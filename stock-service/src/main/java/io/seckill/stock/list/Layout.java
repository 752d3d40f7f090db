package io.seckill.stock.list;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a file has its buyer ids.
 *
 * @param headerLine 0 if there is no header
 * @param columns how many the header has, or 1
 */
record Layout(char separator, long headerLine, int column, int columns) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_ROWS = 10;
    private static final int SAMPLE_ROWS = 200;

    /** As {@link #simple} leaves them. The first that a header has is taken. */
    private static final List<Pattern> HEADINGS = List.of(
            Pattern.compile("buyerids?|买家(id|编号)"),
            Pattern.compile("userids?|uid|用户(id|编号)"),
            Pattern.compile("(member|customer)ids?|(会员|客户)(id|编号)"));

    /** Beside other columns, these could be a row's number or a name. */
    private static final Pattern LONE_HEADINGS = Pattern.compile("ids?|buyers?|users?|members?|customers?|买家|用户|会员");

    static Layout of(Encoding file) throws IOException {
        Layout best = new Layout(',', 0, 0, 1);
        for (char separator : SEPARATORS) {
            Layout found = withHeader(separator, sample(file, separator));
            if (found != null && (best.headerLine == 0 || found.columns > best.columns)) {
                best = found;
            }
        }
        if (best.columns > 1) {
            return best;
        }
        // One column may still have separators in it: trailing ones, or those of columns that have no header.
        long headerLine = best.headerLine;
        long mostRows = 0;
        for (char separator : SEPARATORS.subList(0, 3)) {
            long rows = sample(file, separator).stream()
                    .filter(row -> row.getStartingLineNumber() > headerLine && row.getFieldCount() > 1)
                    .count();
            if (rows > mostRows) {
                mostRows = rows;
                best = new Layout(separator, headerLine, 0, 1);
            }
        }
        return best;
    }

    static CsvReader<CsvRecord> rows(Encoding file, char separator, boolean strict) throws IOException {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(!strict)
                .maxBufferSize(1024 * 1024)
                .ofCsvRecord(file.open());
    }

    /** Without the blanks that spreadsheets and copying leave around a value. */
    static String trim(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isBlank(cell.charAt(from))) {
            from++;
        }
        while (from < to && isBlank(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
    }

    static boolean isHeading(String cell) {
        return HEADINGS.stream()
                .anyMatch(heading -> heading.matcher(simple(cell)).matches());
    }

    private static @Nullable Layout withHeader(char separator, List<CsvRecord> sample) {
        for (CsvRecord row : sample.subList(0, Math.min(sample.size(), MOST_TITLE_ROWS + 1))) {
            List<String> cells = row.getFields().stream().map(Layout::simple).toList();
            boolean alone = cells.stream().filter(cell -> !cell.isEmpty()).count() == 1 && row.equals(sample.get(0));
            for (Pattern heading : alone
                    ? Stream.concat(HEADINGS.stream(), Stream.of(LONE_HEADINGS)).toList()
                    : HEADINGS) {
                int[] matches = IntStream.range(0, cells.size())
                        .filter(i -> heading.matcher(cells.get(i)).matches())
                        .toArray();
                if (matches.length > 1) {
                    throw ListFile.fault(
                            row.getStartingLineNumber(),
                            "has several columns headed '" + trim(row.getField(matches[0])) + "'. Keep one");
                }
                if (matches.length == 1) {
                    return new Layout(separator, row.getStartingLineNumber(), matches[0], cells.size());
                }
            }
        }
        return null;
    }

    /** The first rows that are not empty, as far as they can be read. */
    private static List<CsvRecord> sample(Encoding file, char separator) throws IOException {
        List<CsvRecord> sample = new ArrayList<>();
        try (CsvReader<CsvRecord> rows = rows(file, separator, false)) {
            rows.stream()
                    .filter(row -> row.getFields().stream()
                            .anyMatch(cell -> !trim(cell).isEmpty()))
                    .limit(SAMPLE_ROWS)
                    .forEach(sample::add);
        } catch (CsvParseException e) {
            // Reading the file in earnest names the fault.
        }
        return sample;
    }

    private static String simple(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{C}_.:*-]", "");
    }
}
