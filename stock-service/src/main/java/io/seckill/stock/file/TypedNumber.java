package io.seckill.stock.file;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number as people type it, such as {@code 1.299,00 €}.
 *
 * @param digits with whatever separators it has
 * @param sign what stands before or after it
 */
record TypedNumber(String digits, String sign) {
    private static final int LONGEST = 60;
    private static final Pattern SHAPE =
            Pattern.compile("([^\\d.,]*(?:(?<=\\p{L})\\. ?)?)([.,]?\\d(?:[\\d.,'’ ]*\\d)?)(?:[.,][-–—]+)?(\\D*)");
    private static final Pattern WHOLE = Pattern.compile("\\d*|[1-9]\\d{0,2}([.,'’ ])(?:\\d{2,3}\\1)*\\d{3}");
    /** Its separator may stand before the decimals, or between the thousands. */
    private static final Pattern DOUBTFUL = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    static Optional<TypedNumber> read(String cell) {
        Matcher parts = SHAPE.matcher(cell.length() > LONGEST ? "" : Normalizer.normalize(cell, Normalizer.Form.NFKC));
        return parts.matches()
                ? Optional.of(new TypedNumber(parts.group(2), (parts.group(1) + parts.group(3)).strip()))
                : Optional.empty();
    }

    /** The mark before the decimals, if this number shows which one its writer uses. */
    Optional<Character> decimalMark() {
        int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        if (last < 0 || DOUBTFUL.matcher(digits).matches()) {
            return Optional.empty();
        }
        char mark = digits.charAt(last);
        return Optional.of(digits.indexOf(mark) == last ? mark : mark == '.' ? ',' : '.');
    }

    /** Empty if it is no number with this mark before its decimals. */
    Optional<BigDecimal> value(char mark) {
        int at = digits.indexOf(mark);
        String whole = at < 0 ? digits : digits.substring(0, at);
        String fraction = at < 0 ? "" : digits.substring(at + 1);
        return WHOLE.matcher(whole).matches() && fraction.matches("\\d*")
                ? Optional.of(new BigDecimal("0" + whole.replaceAll("\\D", "") + "." + fraction))
                : Optional.empty();
    }

    /** The mark to read it by. Empty if either would do, as for {@code 100.000} even where it must be whole. */
    Optional<Character> decimalMark(@Nullable Character ofTheFile, boolean whole) {
        if (!DOUBTFUL.matcher(digits).matches()) {
            return Optional.of(decimalMark().orElse('.'));
        }
        return ofTheFile == null && whole && !digits.endsWith("000")
                ? Optional.of(digits.contains(".") ? ',' : '.')
                : Optional.ofNullable(ofTheFile);
    }
}
