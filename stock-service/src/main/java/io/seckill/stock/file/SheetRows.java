package io.seckill.stock.file;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a sheet row by row. A formula is its last result. */
final class SheetRows {
    /** Any number that a spreadsheet can hold has fewer, even written out. Arithmetic on many more takes long. */
    private static final int MOST_DIGITS = 400;

    private final XmlPart xml;
    private final Workbook workbook;
    private Set<Integer> altered = Set.of();
    private int line;

    SheetRows(XmlPart xml, Workbook workbook) {
        this.xml = xml;
        this.workbook = workbook;
    }

    /** The one that has just started. */
    Row row() {
        int before = line;
        line = xml.number("r", line + 1);
        if (line <= before) {
            throw new IllegalArgumentException("The rows are out of order");
        }
        List<String> cells = new ArrayList<>();
        altered = new HashSet<>();
        int column = -1;
        int chars = 0;
        for (int depth = xml.depth(), count = 1; xml.nextWithin(depth, "c"); count++) {
            column = column(xml.attribute("r"), column + 1);
            String text = cell(column);
            chars += text.length();
            if (count > Extent.COLUMNS_WITH_EMPTY_ONES
                    || chars > Extent.ROW_CHARS
                    || column >= (text.isEmpty() ? Extent.COLUMNS_WITH_EMPTY_ONES : Extent.COLUMNS)) {
                throw Extent.rowTooLarge(line);
            }
            if (column < Extent.COLUMNS) {
                while (cells.size() <= column) {
                    cells.add("");
                }
                cells.set(column, text);
            }
        }
        return new Row(line, cells, altered);
    }

    /** From 0, for a reference such as {@code AB12}. One that is too far away comes out as just too far. */
    private static int column(String reference, int otherwise) {
        int column = 0;
        for (int i = reference.startsWith("$") ? 1 : 0; i < reference.length(); i++) {
            int letter = Character.toUpperCase(reference.charAt(i)) - 'A';
            if (letter < 0 || letter >= 26) {
                break;
            }
            column = Math.min(Extent.COLUMNS_WITH_EMPTY_ONES + 1, column * 26 + letter + 1);
        }
        return column == 0 ? otherwise : column - 1;
    }

    private String cell(int column) {
        String type = xml.attribute("t");
        int style = xml.number("s", -1);
        String value = "";
        for (int depth = xml.depth(); xml.nextWithin(depth, type.equals("inlineStr") ? "is" : "v"); ) {
            value = xml.text();
        }
        return switch (value.isEmpty() ? "str" : type) {
            case "s" -> workbook.texts.get(Integer.parseInt(value));
            case "inlineStr", "str", "e" -> value;
            case "d" -> alter(value, column);
            case "b" -> Boolean.toString(!value.equals("0"));
            case "n", "" -> shown(value, style, column);
            default -> throw new IllegalArgumentException("A cell has an unknown type");
        };
    }

    private String shown(String value, int style, int column) {
        BigDecimal number = value.length() > MOST_DIGITS ? null : new BigDecimal(value);
        if (number == null || number.scale() > MOST_DIGITS || number.scale() < -MOST_DIGITS) {
            throw new IllegalArgumentException("No spreadsheet has such a number");
        }
        return workbook.formats.asTyped(number, style).orElseGet(() -> alter(number.toString(), column));
    }

    private String alter(String value, int column) {
        altered.add(column);
        return value;
    }
}
