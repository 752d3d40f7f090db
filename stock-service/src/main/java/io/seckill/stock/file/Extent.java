package io.seckill.stock.file;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Limits;
import java.util.function.Predicate;

/** The limits of a table, whatever its format, and how far one reading has come towards them. */
final class Extent {
    /** With the empty ones, so that the longest list may have one after each id. */
    static final int ROWS = 5_000_000;

    static final int COLUMNS = 1_000;
    static final int ROW_CHARS = 100_000;

    /** A spreadsheet writes empty cells as far as they have a format, and it has so many columns. */
    static final int COLUMNS_WITH_EMPTY_ONES = 16_384;

    private int rows;
    private long chars;

    /** Counts all rows, and passes on those that have something in them. */
    Predicate<Row> ofFilledRows(Predicate<Row> takeAndWantMore) {
        return row -> {
            // A workbook can repeat a long text at almost no cost, so it is held to the size that it would have as CSV.
            chars += row.chars();
            if (++rows > ROWS) {
                throw tooLarge("A file may have " + ROWS + " rows, the empty ones included. Delete those");
            }
            if (chars > Limits.LIST_BYTES) {
                throw tooLarge("Written out, a file's cells may have " + Limits.LIST_BYTES + " characters");
            }
            return row.width() == 0 || takeAndWantMore.test(row);
        };
    }

    static ProblemException rowTooLarge(long line) {
        return Code.TOO_LARGE
                .problem("Line " + line + " starts a row of more than " + COLUMNS + " columns or " + ROW_CHARS
                        + " characters. In a text file, a quote that is not closed can be why. Nothing was changed.")
                .with("line", line)
                .exception();
    }

    static ProblemException tooLarge(String limit) {
        return Code.TOO_LARGE.exception(limit + ". Nothing was changed.");
    }
}
