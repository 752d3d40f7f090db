package io.seckill.stock.file;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/**
 * Where a file has its buyer ids.
 *
 * @param first the header, or else the first row with an id. Whatever is above it is left out.
 * @param column from 0
 * @param columns how many a row may have
 */
record Layout(Row first, boolean header, int column, int columns) {
    static Layout of(List<Row> sample, ReadOptions options) {
        List<Row> rows = sample.stream()
                .dropWhile(Remarks::mayOpenAFile)
                .filter(row -> !Remarks.isFence(row))
                .toList();
        if (rows.isEmpty()) {
            throw Faults.empty();
        }
        String chosen = options.column();
        Integer index = Headings.index(chosen);
        HeaderSearch search = new HeaderSearch(rows, options.header() != null);
        Row header = Boolean.FALSE.equals(options.header())
                ? null
                : chosen == null || index != null
                        ? search.find(index)
                        : Headings.headerAmong(rows, chosen).orElseGet(search::firstOfTheTable);
        Row first = requireNonNullElse(header, rows.get(0));
        boolean bare = header == null && index == null;
        List<Integer> found =
                bare ? List.of() : chosen == null ? Headings.idColumns(first) : Headings.chosen(chosen, first);
        if (found.size() > 1) {
            String heading = Faults.quote(first.cell(found.get(0)));
            throw Faults.needsColumn(first, "has several columns headed " + heading, "column");
        }
        if (found.isEmpty() && chosen != null) {
            throw Faults.needsColumn(first, "has no column " + Faults.quote(chosen), "column");
        }
        if (found.isEmpty() && !first.hasOneValue()) {
            throw Faults.needsColumn(first, "has several columns, and none is headed buyerId", "column");
        }
        int column = found.isEmpty() ? first.firstFilled() : found.get(0);
        return new Layout(
                first, header != null, column, bare ? column + 1 : first.cells().size());
    }
}
