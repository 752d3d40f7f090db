package io.seckill.orders.export;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hc.core5.http.HttpHeaders;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** XLSX, whose text cells keep every digit of an id and are never formulas. Rows that one sheet cannot hold go on in the next. */
final class WorkbookExport implements Export {
    private final HttpServletResponse response;
    private final Workbook workbook;
    private final String title;
    private final List<String> columns;
    private Worksheet sheet;
    private int sheets;
    private int rows;

    WorkbookExport(HttpServletResponse response, String name, String title, List<String> columns) throws IOException {
        response.setContentType("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
        this.response = response;
        this.title = title;
        this.columns = columns;
        this.workbook = new Workbook(response.getOutputStream(), "Seckill", null);
        startSheet();
    }

    private void startSheet() {
        sheet = workbook.newWorksheet(++sheets == 1 ? title : title + " " + sheets);
        rows = 0;
        // A date or a number in a column that is too narrow shows as ####.
        IntStream.range(0, columns.size()).forEach(column -> sheet.width(column, 20));
        write(columns);
    }

    @Override
    public void add(List<List<Object>> more) throws IOException {
        for (List<Object> cells : more) {
            if (rows == Worksheet.MAX_ROWS) {
                sheet.finish();
                startSheet();
            }
            write(cells);
        }
        sheet.flush();
        response.flushBuffer();
    }

    private void write(List<?> cells) {
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) instanceof BigDecimal number) {
                sheet.value(rows, column, number);
                sheet.style(rows, column)
                        .format(number.scale() == 0 ? "0" : "0." + "0".repeat(number.scale()))
                        .set();
            } else if (cells.get(column) instanceof Instant time) {
                sheet.value(rows, column, LocalDateTime.ofInstant(time, ZoneOffset.UTC));
                sheet.style(rows, column).format("yyyy-mm-dd hh:mm:ss").set();
            } else {
                // Shared strings would all stay in memory.
                sheet.inlineString(rows, column, cells.get(column).toString());
            }
        }
        rows++;
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }
}
