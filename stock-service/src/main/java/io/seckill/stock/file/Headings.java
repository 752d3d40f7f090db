package io.seckill.stock.file;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
    static Optional<Row> headerAmong(List<Row> sample, @Nullable String column) {
        String name = index(column) == null ? column : null;
        return top(sample).stream()
                .filter(row -> !(name == null ? idColumns(row) : chosen(name, row)).isEmpty())
                .findFirst()
                .or(() -> firstCertain(sample));
    }

    static Optional<Row> firstCertain(List<Row> sample) {
        return top(sample).stream()
                .filter(row -> row.cells().stream().anyMatch(Headings::isCertain))
                .findFirst();
    }

    static List<Integer> idColumns(Row row) {
        return foremost(OF_IDS, row, Headings::simple);
    }

    /** The columns with the first of these headings that the row has. */
    static List<Integer> foremost(List<Pattern> headings, Row row, UnaryOperator<String> word) {
        return headings.stream()
                .map(heading ->
                        columns(row, cell -> heading.matcher(word.apply(cell)).matches()))
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** From 0. Null unless the uploader has given the column as a number. */
    static @Nullable Integer index(@Nullable String column) {
        return column != null && column.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(column) - 1 : null;
    }

    /** What the uploader means by a number, or by a heading: exactly so, or else in any case and spacing. */
    static List<Integer> chosen(String column, Row row) {
        Integer index = index(column);
        if (index != null) {
            return index < row.cells().size() ? List.of(index) : List.of();
        }
        List<Integer> exact = columns(row, column::equals);
        return exact.isEmpty() ? columns(row, cell -> simple(cell).equals(simple(column))) : exact;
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

    private static List<Integer> columns(Row row, Predicate<String> wanted) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> !row.cell(column).isEmpty() && wanted.test(row.cell(column)))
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
