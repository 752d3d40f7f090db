package io.seckill.stock.file;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Buyer ids from a CSV file or a workbook as people save it. Whatever could be read in two ways is refused, with its line. */
public final class ListFile {
    final Layout layout;
    final Table table;

    /** Of the reading that is under way. */
    private long count;

    /** The bare word is somebody's id, unless it ends the file. */
    private @Nullable Row maybeLastTotal;

    public ListFile(Path file, ReadOptions options) throws IOException {
        // Ids such as auth0|123 have a bar in them, so it separates only under a header, or with a column chosen.
        boolean bar = requireNonNullElse(Headings.index(options.column()), 0) > 0;
        this.table = Table.open(file, options.charset(), rows -> Headings.headerAmong(rows, options.column()), bar)
                .orElseThrow(Faults::empty);
        this.layout = Layout.of(table.sample(), options);
    }

    /** In the file's order, with its duplicates. */
    public void read(Consumer<String> buyerIds) throws IOException {
        read(buyerIds, row -> {});
    }

    void read(Consumer<String> buyerIds, Consumer<Row> leftOut) throws IOException {
        count = 0;
        maybeLastTotal = null;
        table.read(row -> {
            if (!layout.header() || row.line() != layout.first().line()) {
                sort(row, buyerIds, leftOut);
            }
        });
        if (maybeLastTotal != null) {
            leftOut.accept(maybeLastTotal);
        }
        if (count == 0 && !layout.header()) {
            throw Faults.empty();
        }
    }

    private void sort(Row row, Consumer<String> buyerIds, Consumer<Row> leftOut) {
        if (row.line() < layout.first().line() || Remarks.isFence(row) || repeatsHeader(row)) {
            leftOut.accept(row);
            return;
        }
        if (maybeLastTotal != null) {
            buyerIds.accept(idIn(maybeLastTotal));
            maybeLastTotal = null;
        }
        if (!isTotal(row)) {
            buyerIds.accept(idIn(row));
        } else if (row.hasOneValue() && row.cell(layout.column()).equalsIgnoreCase("total")) {
            maybeLastTotal = row;
        } else {
            leftOut.accept(row);
        }
    }

    private boolean repeatsHeader(Row row) {
        String cell = row.cell(layout.column());
        return layout.header()
                && !cell.isEmpty()
                && (cell.equals(layout.first().cell(layout.column()))
                        || (cell.length() <= 12
                                && !Character.isDigit(cell.charAt(cell.length() - 1))
                                && Headings.namesIds(cell)));
    }

    /** With the word in another column, a number among the ids may be the sum, or the id of a customer of that name. */
    private boolean isTotal(Row row) {
        if (!Remarks.isTotal(row)) {
            return false;
        }
        String id = row.cell(layout.column());
        if (row.firstFilled() == layout.column() || id.isEmpty()) {
            return true;
        }
        if (id.chars().allMatch(Character::isDigit)) {
            throw Faults.at(row.line(), "looks like a row of totals. Delete it, or the word if it is a buyer's");
        }
        return false;
    }

    private String idIn(Row row) {
        long line = row.line();
        if (row.width() > layout.columns()) {
            throw layout.header()
                    ? Faults.at(line, "has more columns than the header")
                    : Faults.needsColumn(row, "has several columns, and more than the rows above it", "column");
        }
        String id = row.cell(layout.column());
        if (id.isEmpty()) {
            throw Faults.at(line, "has no buyer id in column " + (layout.column() + 1));
        }
        id = Row.unprotected(id);
        if (!Ids.isBuyerId(id) || id.chars().anyMatch(Character::isISOControl)) {
            throw Faults.at(
                    line, "has an id that is longer than 128 characters, or holds a line break or a control character");
        }
        FalseIds.refuse(line, id, row.altered().contains(layout.column()));
        if (++count > Limits.LIST_ROWS) {
            throw Refusals.listTooLarge();
        }
        return id;
    }
}
