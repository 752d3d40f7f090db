package io.seckill.stock.list;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.seckill.common.problem.Code;
import io.seckill.common.problem.ProblemException;
import io.seckill.common.problem.Refusals;
import io.seckill.common.request.Ids;
import io.seckill.common.request.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Buyer ids from a CSV file as people save it. Whatever could be read in two ways is refused, with its line. */
final class ListFile {
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?E\\+\\d+", Pattern.CASE_INSENSITIVE);
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|REF!|VALUE!|NAME\\?|DIV/0!|NUM!|NULL!|#+)");

    /** The two ways in which an export keeps a spreadsheet from changing a text: as a formula, and as our own does. */
    private static final Pattern PROTECTED = Pattern.compile("=\"([^\"]*)\"|'([=+@-].*)");

    private final Encoding encoding;
    private final Layout layout;

    ListFile(Path file) throws IOException {
        this.encoding = Encoding.of(file);
        this.layout = Layout.of(encoding);
    }

    /** In the file's order, with its duplicates. */
    void read(Consumer<String> buyerIds) throws IOException {
        long count = 0;
        long line = 0;
        try (CsvReader<CsvRecord> rows = Layout.rows(encoding, layout.separator(), true)) {
            for (CsvRecord row : rows) {
                line = row.getStartingLineNumber();
                String id = line <= layout.headerLine() ? "" : idIn(row);
                if (!id.isEmpty()) {
                    if (++count > Limits.LIST_ROWS) {
                        throw Refusals.listTooLarge();
                    }
                    buyerIds.accept(id);
                }
            }
        } catch (CsvParseException e) {
            throw fault(
                    line + 1, "starts a row that is not valid CSV; look for a quote that is not closed or not doubled");
        }
        if (count == 0 && layout.headerLine() == 0) {
            throw Code.INVALID_REQUEST.exception("The file is empty. To empty a list, upload just the header buyerId.");
        }
    }

    /** Empty for a row that has nothing in it, or is the header again. */
    private String idIn(CsvRecord row) {
        long line = row.getStartingLineNumber();
        int lastFilled = row.getFieldCount() - 1;
        while (lastFilled >= 0 && Layout.trim(row.getField(lastFilled)).isEmpty()) {
            lastFilled--;
        }
        if (lastFilled < 0) {
            return "";
        }
        if (lastFilled >= layout.columns()) {
            throw fault(
                    line,
                    layout.headerLine() == 0
                            ? "has several columns, and no header says which holds the ids. Head that column buyerId"
                            : "has more columns than the header");
        }
        String id = layout.column() > lastFilled ? "" : Layout.trim(row.getField(layout.column()));
        if (id.isEmpty()) {
            throw fault(line, "has no buyer id in column " + (layout.column() + 1));
        }
        if (id.charAt(0) == '=' || id.charAt(0) == '\'') {
            id = PROTECTED.matcher(id).matches() ? PROTECTED.matcher(id).replaceFirst("$1$2") : id;
        }
        if (!Ids.isBuyerId(id) || id.chars().anyMatch(Character::isISOControl)) {
            throw fault(
                    line, "has an id that is longer than 128 characters, or holds a line break or a control character");
        }
        if ((id.indexOf('+') > 0 && ROUNDED.matcher(id).matches())
                || (id.charAt(0) == '#' && SPREADSHEET_ERROR.matcher(id).matches())) {
            throw fault(
                    line,
                    "has '" + id
                            + "', which is what a spreadsheet makes of an id that it has lost. Export again, with the column as text");
        }
        return layout.headerLine() > 0
                        && id.length() <= 12
                        && !Character.isDigit(id.charAt(id.length() - 1))
                        && Layout.isHeading(id)
                ? ""
                : id;
    }

    static ProblemException fault(long line, String complaint) {
        return new ProblemException(Code.INVALID_REQUEST
                .problem("Line " + line + " " + complaint + ". The list is unchanged.")
                .with("line", line));
    }
}
