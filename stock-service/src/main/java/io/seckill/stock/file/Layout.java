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
        Integer index = Headings.index(options.column());
        String name = index == null ? options.column() : null;
        HeaderSearch search = new HeaderSearch(rows, options.header() != null);
        Row header = Boolean.FALSE.equals(options.header())
                ? null
                : name == null
                        ? search.find(index)
                        : Headings.headerAmong(rows, options).orElseGet(search::firstOfTheTable);
        Row first = requireNonNullElse(header, rows.get(0));
        List<Integer> headed = header == null
                ? List.of()
                : name == null ? Headings.idColumns(first) : Headings.columnsNamed(name, first);
        if (index == null
                ? name != null && headed.isEmpty()
                : index >= first.cells().size()) {
            throw Faults.needsColumn(
                    first, "has no column " + Faults.quote(requireNonNullElse(options.column(), "")), "column");
        }
        int column = index == null ? idColumn(first, headed) : index;
        return new Layout(
                first,
                header != null,
                column,
                header == null && index == null ? column + 1 : first.cells().size());
    }

    private static int idColumn(Row first, List<Integer> headed) {
        if (headed.size() > 1) {
            String heading = Faults.quote(first.cell(headed.get(0)));
            throw Faults.needsColumn(first, "has several columns headed " + heading, "column");
        }
        if (headed.isEmpty() && !first.hasOneValue()) {
            throw Faults.needsColumn(first, "has several columns, and none is headed buyerId", "column");
        }
        return headed.isEmpty() ? first.firstFilled() : headed.get(0);
    }
}
