package io.seckill.stock.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a CSV file or of a workbook's sheet. Empty ones are left out.
 *
 * @param charset null for a workbook
 * @param sample the first rows, as far as they can be read
 */
record Table(@Nullable String charset, List<Row> sample, Source source) {
    private static final String ZIP = "504b0304";
    private static final String OLD_OR_ENCRYPTED_WORKBOOK = "d0cf11e0";
    private static final int SAMPLE_ROWS = 200;
    private static final int SAMPLE_CHARS = 12 * Extent.ROW_CHARS;

    /** Each row from the start, the empty ones too. */
    interface Source {
        void scan(Predicate<Row> takeAndWantMore) throws IOException;
    }

    /** The header tells a file's separator, and which of a workbook's sheets is meant. */
    interface HeaderFinder {
        Optional<Row> among(List<Row> sample);
    }

    /** By what the file is, and not by what it is called. Empty if it has no rows. */
    static Optional<Table> open(Path file, @Nullable Charset declared, HeaderFinder header, boolean barMaySeparate)
            throws IOException {
        return switch (signature(file)) {
            case ZIP -> Workbook.table(file, header);
            case OLD_OR_ENCRYPTED_WORKBOOK ->
                throw Faults.ofFile(
                        "The file is an XLS workbook, or one with a password. Save it as plain XLSX, or as CSV");
            default -> CsvFile.table(file, declared, header, barMaySeparate);
        };
    }

    static boolean isWorkbook(Path file) throws IOException {
        return signature(file).equals(ZIP);
    }

    private static String signature(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return HexFormat.of().formatHex(in.readNBytes(4));
        }
    }

    /** It has fewer rows if they are long. */
    static List<Row> sampleOf(Source source, Extent extent) throws IOException {
        List<Row> rows = new ArrayList<>();
        AtomicLong chars = new AtomicLong();
        source.scan(extent.ofFilledRows(row -> {
            rows.add(row);
            return rows.size() < SAMPLE_ROWS && chars.addAndGet(row.chars()) < SAMPLE_CHARS;
        }));
        return rows;
    }

    /** It can be called again. */
    void read(Consumer<Row> rows) throws IOException {
        source.scan(new Extent().ofFilledRows(row -> {
            rows.accept(row);
            return true;
        }));
    }
}
