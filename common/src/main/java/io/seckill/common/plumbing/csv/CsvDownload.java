package io.seckill.common.plumbing.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Parameters;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;

/** CSV that Excel opens as it is meant: UTF-8 by its BOM, and no formula. */
public final class CsvDownload {
    /** Spreadsheets skip blanks before a formula, and Chinese and Japanese ones take the full-width signs too. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[=+\\-@＝＋－＠]");

    /** A spreadsheet takes this for a number, and a carrier's program needs it as it is. */
    private static final Pattern PHONE_NUMBER = Pattern.compile("\\+[0-9]+");

    private CsvDownload() {}

    /** The caller flushes the writer. After a failure it must not close it: that would end the answer as if it were whole. */
    public static CsvWriter start(HttpServletResponse response, String fileName, String... header) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
        Writer text = new OutputStreamWriter(response.getOutputStream(), UTF_8);
        text.write('\uFEFF');
        return CsvWriter.builder().build(text).writeRecord(header);
    }

    /** For a value that a user chose. */
    public static String text(String value) {
        return FORMULA.matcher(value).lookingAt()
                        && !PHONE_NUMBER.matcher(value).matches()
                ? "'" + value
                : value;
    }

    /** An export takes a list's filters, and not its paging. */
    public static void refusePaging(ListQuery query) {
        for (String paging : List.of("cursor", "limit")) {
            if (query.filter(paging) != null) {
                throw Parameters.invalid(paging, "has no place in an export, which is always whole");
            }
        }
    }
}
