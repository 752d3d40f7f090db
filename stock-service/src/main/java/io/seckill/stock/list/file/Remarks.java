package io.seckill.stock.list.file;

import java.util.regex.Pattern;

/** Rows that programs and people put around a list, and that name no buyer. */
final class Remarks {
    private static final Pattern SEPARATOR = Pattern.compile("sep=.?");
    private static final Pattern TOTAL = Pattern.compile(
            "(?:(?:grand |sub-?)?totals?|summe|gesamt|[合总共小]计|总数)(?:[:：]|[:： ] *[\\d.,]+ *\\p{L}*|(?<=[计数])\\d+\\p{L}?)?"
                    + "|共 *\\d+ *\\p{L}{1,3}",
            Pattern.CASE_INSENSITIVE);

    private Remarks() {}

    /** Excel's hint at the separator, a comment, or the start of a Markdown block. */
    static boolean mayOpenAFile(Row row) {
        String first = row.cell(0);
        return isFence(row)
                || first.startsWith("# ")
                || SEPARATOR.matcher(first).matches();
    }

    static boolean isFence(Row row) {
        return row.cell(0).startsWith("```") || row.cell(0).startsWith("~~~");
    }

    static boolean isTotal(Row row) {
        return TOTAL.matcher(row.cell(row.firstFilled())).matches();
    }
}
