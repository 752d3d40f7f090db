package io.seckill.stock.file;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What a workbook's styles make of a whole number: a date, or digits with zeros before them.
 *
 * @param byStyle for each style, {@link #DATE} or the digits that it shows at least
 */
record NumberFormats(List<Integer> byStyle) {
    private static final int DATE = -1;
    private static final int DIGITS_THAT_SPREADSHEETS_KEEP = 15;
    private static final Pattern ZERO_PADDING = Pattern.compile("0{2,128}");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]\\[]*]|[\\\\_*].");
    private static final Pattern PART_OF_A_DATE = Pattern.compile("[dmyh]", Pattern.CASE_INSENSITIVE);

    static NumberFormats read(XmlPart part) {
        Map<Integer, Integer> declared = new HashMap<>();
        while (part.nextWithin(0, "numFmt", "cellXfs") && part.is("numFmt")) {
            declared.put(part.number("numFmtId", 0), kindOf(part.attribute("formatCode")));
        }
        List<Integer> byStyle = new ArrayList<>();
        for (int list = part.depth(); part.nextWithin(list, "xf"); ) {
            int id = part.number("numFmtId", 0);
            byStyle.add(isBuiltInDate(id) ? DATE : declared.getOrDefault(id, 0));
        }
        return new NumberFormats(byStyle);
    }

    /** A whole number's digits, with the zeros that its format shows. Empty for a date, a fraction or lost digits. */
    Optional<String> asTyped(BigDecimal number, int style) {
        int shown = style >= 0 && style < byStyle.size() ? byStyle.get(style) : 0;
        BigDecimal plain = number.stripTrailingZeros();
        return shown == DATE || plain.scale() > 0 || plain.precision() - plain.scale() > DIGITS_THAT_SPREADSHEETS_KEEP
                ? Optional.empty()
                : Optional.of(StringUtils.leftPad(plain.toPlainString(), shown, '0'));
    }

    private static int kindOf(String code) {
        if (PART_OF_A_DATE.matcher(LITERALS.matcher(code).replaceAll("")).find()) {
            return DATE;
        }
        return ZERO_PADDING.matcher(code).matches() ? code.length() : 0;
    }

    /** 27 to 36 and 50 to 58 are those of East Asian spreadsheets. */
    private static boolean isBuiltInDate(int id) {
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    }
}
