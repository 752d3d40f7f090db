package io.seckill.stock.file;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import java.util.List;

/** The refusals of a file. Each names the line, and the option that would settle the doubt. */
final class Faults {
    private static final int MOST_CELLS = 100;
    private static final int MOST_CHARS = 128;

    private Faults() {}

    static ProblemException ofFile(String complaint) {
        return Code.INVALID_REQUEST.exception(complaint + ". Nothing was changed.");
    }

    static ProblemException empty() {
        return ofFile("The file is empty. To empty a list, upload just the header buyerId");
    }

    static ProblemException at(long line, String complaint) {
        return with(ofFile("Line " + line + " " + complaint), "line", line);
    }

    static ProblemException needsColumn(Row row, String complaint, String option) {
        return asking(row, complaint, option, " with one of " + quote(row.values()) + ", or its number from 1");
    }

    static ProblemException asking(long line, String doubt, String option, String values) {
        return needsOption(line, doubt + ". Say ?" + option + "=" + values, option);
    }

    /** With the header's cells, among which the uploader can choose. */
    static ProblemException asking(Row header, String doubt, String option, String values) {
        return with(asking(header.line(), doubt, option, values), "columns", shorten(header.values()));
    }

    static ProblemException needsOption(long line, String complaint, String option) {
        return with(at(line, complaint), "option", option);
    }

    static String quote(String cell) {
        return "'" + shorten(cell) + "'";
    }

    static String quote(List<String> cells) {
        return "'" + String.join("', '", shorten(cells)) + "'";
    }

    /** As much of a row as an answer shows. */
    static List<String> shorten(List<String> cells) {
        return cells.stream().limit(MOST_CELLS).map(Faults::shorten).toList();
    }

    static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= MOST_CHARS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MOST_CHARS)) + "…";
    }

    private static ProblemException with(ProblemException refusal, String member, Object value) {
        return refusal.problem().with(member, value).exception();
    }
}
