package io.seckill.orders.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.common.plumbing.csv.CsvDownload;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

final class CsvExport implements Export {
    private final CsvWriter csv;

    CsvExport(HttpServletResponse response, String name, List<String> columns) throws IOException {
        csv = CsvDownload.start(response, name, columns.toArray(String[]::new));
    }

    @Override
    public void add(List<List<Object>> rows) throws IOException {
        for (List<Object> cells : rows) {
            csv.writeRecord(cells.stream()
                    .map(cell -> cell instanceof BigDecimal number
                            ? number.toPlainString()
                            : CsvDownload.text(cell.toString()))
                    .toList());
        }
        csv.flush();
    }
}
