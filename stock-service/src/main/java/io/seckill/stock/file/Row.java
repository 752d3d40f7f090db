package io.seckill.stock.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A row of a file, without the blanks that spreadsheets and copying leave around a value.
 *
 * @param altered the columns in which a workbook holds something else than what was typed
 */
record Row(long line, List<String> cells, Set<Integer> altered) {
    /** The two ways in which an export keeps a spreadsheet from changing a text: as a formula, and with an apostrophe. */
    private static final Pattern PROTECTED = Pattern.compile("^(?:=\"([^\"]*)\"|'([=+@\\d-].*))$");

    private static final String BLANKS = IntStream.rangeClosed(0, Character.MAX_VALUE)
            .filter(c -> c <= ' ' || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    static String unprotected(String cell) {
        return PROTECTED.matcher(cell).replaceFirst("$1$2");
    }

    Row {
        cells = new ArrayList<>(cells);
        cells.replaceAll(cell -> StringUtils.strip(cell, BLANKS));
    }

    /** Empty beyond the row's end. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The columns up to the last that has something in it. */
    int width() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** Its length as a line of text. */
    int chars() {
        return cells.size() + cells.stream().mapToInt(String::length).sum();
    }

    /** The first column that has something in it. No reader gets a row without one. */
    int firstFilled() {
        int column = 0;
        while (cells.get(column).isEmpty()) {
            column++;
        }
        return column;
    }

    boolean hasOneValue() {
        return firstFilled() == width() - 1;
    }

    List<String> values() {
        return cells.subList(0, width());
    }
}
