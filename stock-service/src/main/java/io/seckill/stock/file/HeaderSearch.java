package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the header among a file's first rows. A row that may as well be an id is refused, unless a header is promised. */
final class HeaderSearch {
    private static final Pattern TITLE = Pattern.compile("(?U)(?!.*@)(?=.*\\p{L}).*([\\s:：]|名单|列表|清单|报表).*");
    private static final String DOUBT = ", which may be a header or a title";
    private static final Pattern WORD = Pattern.compile("[^\\d@]+");

    private final List<Row> rows;
    private final List<Row> top;
    private final boolean promised;

    HeaderSearch(List<Row> rows, boolean promised) {
        this.rows = rows;
        this.top = Headings.top(rows);
        this.promised = promised;
    }

    /** Null if there is none. The column is the one that the uploader has chosen, if any. */
    @Nullable
    Row find(@Nullable Integer column) {
        for (Row row : top) {
            if (!Headings.idColumns(row).isEmpty()) {
                return row;
            }
        }
        Row first = firstOfTheTable();
        if (first.hasOneValue()) {
            Row heading = loneHeading();
            return heading != null ? heading : lastUnknownHeading(first.firstFilled());
        }
        return promised || column == null || first.cells().stream().anyMatch(Headings::isPossible)
                ? first
                : lastUnknownHeading(column);
    }

    /** Titles are narrower than the table below them. */
    Row firstOfTheTable() {
        List<Row> wide = rows.stream()
                .filter(row -> !row.hasOneValue() && !Remarks.isTotal(row))
                .toList();
        Stream<Row> most =
                2 * wide.size() > rows.size() ? wide.stream() : rows.stream().filter(Row::hasOneValue);
        return Headings.firstCertain(wide).or(most::findFirst).orElse(rows.get(0));
    }

    /** A known heading of a single column, with nothing but titles above it. */
    private @Nullable Row loneHeading() {
        Row found = null;
        boolean onlyTitles = true;
        for (int i = 0; i < top.size() && (found == null || onlyTitles); i++) {
            Row row = top.get(i);
            String text = row.cell(row.firstFilled());
            if (row.hasOneValue() && Headings.isCertain(text)) {
                if (onlyTitles || promised || (i == 1 && isWord(top.get(0), 0))) {
                    return row;
                }
                throw doubt(row, text);
            }
            boolean possible = row.hasOneValue() && Headings.isPossible(text);
            if (possible && onlyTitles && (found == null || isSetOff(i - 1))) {
                found = row;
            }
            onlyTitles &= possible || !row.hasOneValue() || isTitle(row, row.firstFilled()) || isSetOff(i);
        }
        return found;
    }

    /** Words that we do not know stand out as a word above ids with digits, or as several above ids without blanks. */
    private @Nullable Row lastUnknownHeading(int column) {
        int titles = (int) top.stream().takeWhile(row -> isTitle(row, column)).count();
        List<Row> rest =
                rows.stream().skip(titles).filter(row -> !Remarks.isTotal(row)).toList();
        boolean wordAboveCodes = rest.size() > 2
                && isWord(rest.get(0), column)
                && rest.stream().skip(1).noneMatch(row -> isWord(row, column));
        boolean titled = titles > 0 && !rest.isEmpty() && rest.stream().noneMatch(row -> isTitle(row, column));
        Row last = wordAboveCodes ? rest.get(0) : rows.get(titled ? titles - 1 : 0);
        if ((wordAboveCodes || titled) && !promised) {
            throw doubt(last, last.cell(column));
        }
        return promised ? last : null;
    }

    private static ProblemException doubt(Row row, String cell) {
        String values = "true if the ids start below it, or ?header=false if it is one";
        return Faults.asking(row.line(), "has " + Faults.quote(cell) + DOUBT, "header", values);
    }

    /** Whether an empty row follows it. */
    private boolean isSetOff(int index) {
        return index + 1 < rows.size()
                && rows.get(index + 1).line() > rows.get(index).line() + 1;
    }

    /** By its start, since the pattern takes quadratic time. */
    private static boolean isTitle(Row row, int column) {
        return TITLE.matcher(Faults.shorten(row.cell(column))).matches();
    }

    private static boolean isWord(Row row, int column) {
        return WORD.matcher(row.cell(column)).matches();
    }
}
