package io.seckill.stock.file;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The rows of a CSV file or of a workbook's sheet. Empty ones are left out. */
interface Table {
    /** The first rows, as far as they can be read. */
    List<Row> sample();

    /** It can be called again. */
    void read(Consumer<Row> rows) throws IOException;
}
