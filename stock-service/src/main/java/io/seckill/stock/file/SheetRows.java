package io.seckill.stock.file;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Reads a sheet row by row. A formula is its last result. */
final class SheetRows {
    private static final int DIGITS_THAT_SPREADSHEETS_KEEP = 15;

    /** Any number that a spreadsheet can hold has fewer, even written out. Arithmetic on many more takes long. */
    private static final int MOST_DIGITS = 400;

    private final XmlPart xml;
    private final WorkbookIndex workbook;
    private final Extent extent;
    private final int dataDepth;
    private boolean ended;
    private long line;

    SheetRows(XmlPart xml, WorkbookIndex workbook, Extent extent) throws XMLStreamException {
        this.xml = xml;
        this.workbook = workbook;
        this.extent = extent;
        this.ended = !xml.nextWithin(0, "sheetData");
        this.dataDepth = xml.depth();
    }

    /** The next that has something in it, or null at the end. */
    @Nullable
    Row next() throws XMLStreamException {
        while (!ended && xml.nextWithin(dataDepth, "row")) {
            Row row = row();
            extent.count(row);
            if (row.width() > 0) {
                return row;
            }
        }
        ended = true;
        return null;
    }

    private Row row() throws XMLStreamException {
        long before = line;
        line = number("r", line + 1);
        if (line <= before) {
            throw new XMLStreamException("The rows are out of order");
        }
        List<String> cells = new ArrayList<>();
        Set<Integer> altered = new HashSet<>();
        int column = -1;
        int count = 0;
        int chars = 0;
        for (int depth = xml.depth(); xml.nextWithin(depth, "c"); ) {
            column = column(xml.attribute("r"), column + 1);
            String text = cell(column, altered);
            chars += text.length();
            if (++count > Extent.COLUMNS_WITH_EMPTY_ONES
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
        return Row.of(line, cells, altered);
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

    private String cell(int column, Set<Integer> altered) throws XMLStreamException {
        String type = xml.attribute("t");
        int style = (int) number("s", -1);
        String value = "";
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            if (xml.is(type.equals("inlineStr") ? "is" : "v")) {
                value = xml.text();
            }
        }
        if (value.isEmpty()) {
            return "";
        }
        return switch (type) {
            case "s" -> workbook.texts().get(Integer.parseInt(value));
            case "inlineStr", "str", "e" -> value;
            case "d" -> {
                altered.add(column);
                yield value;
            }
            case "b" -> Boolean.toString(!value.equals("0"));
            case "n", "" -> shown(decimal(value), style, column, altered);
            default -> throw new XMLStreamException("A cell has an unknown type");
        };
    }

    private static BigDecimal decimal(String value) throws XMLStreamException {
        BigDecimal number = value.length() > MOST_DIGITS ? null : new BigDecimal(value);
        if (number == null || number.scale() > MOST_DIGITS || number.scale() < -MOST_DIGITS) {
            throw new XMLStreamException("No spreadsheet has such a number");
        }
        return number;
    }

    /** A whole number is its digits, with the zeros that its format puts before them. */
    private String shown(BigDecimal number, int style, int column, Set<Integer> altered) {
        BigDecimal plain = number.stripTrailingZeros();
        if (plain.scale() > 0
                || plain.precision() - plain.scale() > DIGITS_THAT_SPREADSHEETS_KEEP
                || workbook.formats().isDate(style)) {
            altered.add(column);
            return number.toString();
        }
        return workbook.formats().padded(plain.toPlainString(), style);
    }

    private long number(String attribute, long otherwise) {
        String value = xml.attribute(attribute);
        return value.isEmpty() ? otherwise : Integer.parseInt(value);
    }
}
