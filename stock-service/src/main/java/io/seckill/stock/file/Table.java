package io.seckill.stock.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file or of a workbook's sheet. Empty ones are left out. */
interface Table {
    String ZIP = "504b0304";
    String OLD_OR_ENCRYPTED_WORKBOOK = "d0cf11e0";

    /**
     * What tells a file's separator, and which of a workbook's sheets is meant.
     *
     * @param headerAmong finds the header among the first rows
     * @param barMaySeparate even without a header
     */
    record Hints(Function<List<Row>, Optional<Row>> headerAmong, boolean barMaySeparate) {}

    /** Null for a workbook. */
    default @Nullable String charset() {
        return null;
    }

    /** The first rows, as far as they can be read. */
    List<Row> sample();

    /** It can be called again. */
    void read(Consumer<Row> rows) throws IOException;

    /** By what the file is, and not by what it is called. Empty if it has no rows. */
    static Optional<Table> open(Path file, @Nullable Charset declared, Hints hints) throws IOException {
        if (signature(file).equals(OLD_OR_ENCRYPTED_WORKBOOK)) {
            throw Faults.ofFile(
                    "The file is an XLS workbook, or one with a password. Save it as plain XLSX, or as CSV");
        }
        if (isWorkbook(file)) {
            return SheetTable.of(file, hints).map(Table.class::cast);
        }
        Table table = CsvTable.of(file, declared, hints);
        if (table.sample().isEmpty()) {
            // It names the fault, if that is why.
            table.read(row -> {});
            return Optional.empty();
        }
        return Optional.of(table);
    }

    static boolean isWorkbook(Path file) throws IOException {
        return signature(file).equals(ZIP);
    }

    private static String signature(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return HexFormat.of().formatHex(in.readNBytes(4));
        }
    }
}
