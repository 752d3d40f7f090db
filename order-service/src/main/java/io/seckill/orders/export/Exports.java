package io.seckill.orders.export;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.wire.problem.Code;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Answers a request with a file. A slow reader keeps a request thread, which payments need too, so few run at once. */
@Component
public class Exports {
    private final Semaphore downloads = new Semaphore(8);

    public interface Rows {
        void addTo(Export file) throws IOException;
    }

    /**
     * Writes the whole answer.
     *
     * @param title of a workbook's sheet, and the end of the file's name
     * @param extension {@code csv} or {@code xlsx}
     */
    public void write(
            HttpServletResponse response,
            @Nullable String saleId,
            String title,
            String extension,
            List<String> columns,
            Rows rows)
            throws IOException {
        if (!downloads.tryAcquire()) {
            throw Code.UNAVAILABLE.exception("Too many exports are running. Ask again.");
        }
        try {
            String name = requireNonNullElse(saleId, "all") + "-" + title.toLowerCase(Locale.ROOT) + "." + extension;
            Export file = extension.equals("csv")
                    ? new CsvExport(response, name, columns)
                    : new WorkbookExport(response, name, title, columns);
            rows.addTo(file);
            file.finish();
        } finally {
            downloads.release();
        }
    }
}
