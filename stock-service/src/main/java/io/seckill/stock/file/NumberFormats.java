package io.seckill.stock.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** What a workbook's styles make of a whole number: a date, or digits with zeros before them. */
final class NumberFormats {
    static final NumberFormats NONE = new NumberFormats();

    private static final int DATE = -1;
    private static final Pattern ZERO_PADDING = Pattern.compile("0{2,128}");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]\\[]*]|[\\\\_*].");
    private static final Pattern PART_OF_A_DATE = Pattern.compile("[dmyh]", Pattern.CASE_INSENSITIVE);

    /** For each style, {@link #DATE} or the digits that it shows at least. */
    private final List<Integer> byStyle = new ArrayList<>();

    private NumberFormats() {}

    static NumberFormats read(XmlPart part) throws XMLStreamException {
        Map<Integer, Integer> declared = new HashMap<>();
        while (part.nextWithin(0)) {
            if (part.is("numFmt")) {
                declared.put(id(part), kindOf(part.attribute("formatCode")));
            } else if (part.is("cellXfs")) {
                NumberFormats formats = new NumberFormats();
                for (int list = part.depth(); part.nextWithin(list, "xf"); ) {
                    int id = id(part);
                    formats.byStyle.add(isBuiltInDate(id) ? DATE : declared.getOrDefault(id, 0));
                }
                return formats;
            }
        }
        return NONE;
    }

    boolean isDate(int style) {
        return of(style) == DATE;
    }

    String padded(String digits, int style) {
        return "0".repeat(Math.max(0, of(style) - digits.length())) + digits;
    }

    private int of(int style) {
        return style >= 0 && style < byStyle.size() ? byStyle.get(style) : 0;
    }

    private static int id(XmlPart part) {
        String id = part.attribute("numFmtId");
        return id.isEmpty() ? 0 : Integer.parseInt(id);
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
