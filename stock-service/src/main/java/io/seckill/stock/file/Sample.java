package io.seckill.stock.file;

import java.util.ArrayList;
import java.util.List;

/** Collects a table's first rows, and fewer if they are long. */
final class Sample {
    private static final int ROWS = 200;
    private static final int CHARS = 12 * Extent.ROW_CHARS;

    private final List<Row> rows = new ArrayList<>();
    private long chars;

    boolean addAndWantMore(Row row) {
        rows.add(row);
        chars += row.chars();
        return rows.size() < ROWS && chars < CHARS;
    }

    List<Row> rows() {
        return rows;
    }
}
