package io.seckill.stock.file;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words that people put above a column of ids. Each pattern is for a cell as {@link #simple} leaves it. */
final class Headings {
    private static final int MOST_TITLE_ROWS = 10;
    private static final int LONGEST = 200;
    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}\\p{C}_.:*-]");

    /** These name the ids even beside other columns. The first that a header has is taken. */
    private static final List<Pattern> OF_IDS = List.of(
            Pattern.compile("buyerids?|买家(id|编号)"),
            Pattern.compile("userids?|uid|用户(id|编号)"),
            Pattern.compile("(member|customer)ids?|(会员|客户)(id|编号)"));

    /** Nobody has one of these as their id. Beside other columns, they do not tell which one the shop's tokens carry. */
    private static final Pattern OF_ANY_COLUMN = Pattern.compile("ids?|u?uid|openid|unionid"
            + "|(buyer|user|member(ship)?|customer|client|account|card|loyalty|login|vip|(mobile|cell|tele)?phone|mobile)"
            + "(ids?|no|nr|num(ber)?s?|code|names?|#|e?mail)"
            + "|e?mailaddress(es)?|emails?|(kunden|mitglieds?)(nr|nummer)"
            + "|(买家|用户|会员|客户|登录|vip)?(id|编号|[账帐卡]号|号码|手机号?码?|电话(号码)?|(电子)?邮[箱件](地址)?)"
            + "|(买家|用户|会员|客户)[号名]|姓名");

    /** Somebody may have one of these as their id. */
    private static final Pattern OR_IDS = Pattern.compile(
            "(buyer|user|member|customer|client|account|login|name|number|phone|mobile|mail)s?|(买家|用户|会员|客户)(名单|列表)?");

    private Headings() {}

    /** The rows that a header may be in. */
    static List<Row> top(List<Row> sample) {
        return sample.subList(0, Math.min(sample.size(), MOST_TITLE_ROWS + 1));
    }

    /** The first row that has the chosen header, or else one that no id can be. */
    static Optional<Row> headerAmong(List<Row> sample, ReadOptions options) {
        String chosen = index(options.column()) == null ? options.column() : null;
        Predicate<Row> isHeader = row -> row.cells().stream().anyMatch(Headings::isCertain);
        return top(sample).stream()
                .filter(row -> chosen != null
                        ? !columnsNamed(chosen, row).isEmpty()
                        : !idColumns(row).isEmpty())
                .findFirst()
                .or(() -> top(sample).stream().filter(isHeader).findFirst());
    }

    /** The columns with the foremost of the headings that name the ids. */
    static List<Integer> idColumns(Row row) {
        return OF_IDS.stream()
                .map(heading ->
                        columns(row, cell -> heading.matcher(simple(cell)).matches()))
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** From 0. Null unless the uploader has given the column as a number. */
    static @Nullable Integer index(@Nullable String column) {
        return column != null && column.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(column) - 1 : null;
    }

    /** Exactly so, or else in any case and spacing. */
    static List<Integer> columnsNamed(String name, Row row) {
        List<Integer> exact = columns(row, name::equals);
        return exact.isEmpty()
                ? columns(row, cell -> !cell.isEmpty() && simple(cell).equals(simple(name)))
                : exact;
    }

    static boolean namesIds(String cell) {
        String word = simple(cell);
        return OF_IDS.stream().anyMatch(heading -> heading.matcher(word).matches());
    }

    static boolean isCertain(String cell) {
        return namesIds(cell) || OF_ANY_COLUMN.matcher(simple(cell)).matches();
    }

    static boolean isPossible(String cell) {
        return isCertain(cell) || OR_IDS.matcher(simple(cell)).matches();
    }

    static List<Integer> columns(Row row, Predicate<String> wanted) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> wanted.test(row.cell(column)))
                .boxed()
                .toList();
    }

    /** A text that is too long for a heading stays as it is: normalising can take quadratic time. */
    static String simple(String heading) {
        return heading.length() > LONGEST
                ? heading
                : IGNORED.matcher(Normalizer.normalize(heading, Normalizer.Form.NFKC)
                                .toLowerCase(Locale.ROOT))
                        .replaceAll("");
    }
}
