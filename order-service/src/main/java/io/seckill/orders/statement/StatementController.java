package io.seckill.orders.statement;

import static java.util.Objects.requireNonNullElse;

import io.seckill.common.plumbing.csv.CsvDownload;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.orders.export.Export;
import io.seckill.orders.export.Exports;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.function.LongFunction;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Payments and their later movements each come in the order of their recording, and the two are merged by time. */
@RestController
record StatementController(StatementMapper rows, Exports exports) {
    private static final int ROWS_PER_QUERY = 2_000;
    private static final List<String> COLUMNS = List.of(
            "time", "kind", "provider", "reference", "paymentReference", "orderId", "saleId", "amount", "currency");

    @GetMapping("/admin/v1/payments.{extension:csv|xlsx}")
    void export(
            @PathVariable String extension,
            @RequestParam MultiValueMap<String, String> parameters,
            HttpServletResponse response)
            throws IOException {
        ListQuery query = new ListQuery(parameters, "saleId", "from", "to");
        CsvDownload.refusePaging(query);
        var filter = new StatementMapper.Filter(
                query.nameFilter("saleId"), query.timeFilter("from"), query.timeFilter("to"));
        exports.write(response, filter.saleId(), "Payments", extension, COLUMNS, file -> write(filter, file));
    }

    private void write(StatementMapper.Filter filter, Export file) throws IOException {
        Pages payments = new Pages(after -> rows.payments(filter, after, ROWS_PER_QUERY));
        Pages movements = new Pages(after -> rows.movements(filter, after, ROWS_PER_QUERY));
        List<List<Object>> some = new ArrayList<>();
        while (payments.hasNext() || movements.hasNext()) {
            some.add(cells((movements.nextTime().isBefore(payments.nextTime()) ? movements : payments).next()));
            if (some.size() == ROWS_PER_QUERY) {
                file.add(some);
                some.clear();
            }
        }
        file.add(some);
    }

    private static List<Object> cells(StatementMapper.Row row) {
        return List.of(
                row.time(),
                row.kind(),
                requireNonNullElse(row.provider(), ""),
                row.reference(),
                row.paymentReference(),
                row.orderId(),
                row.saleId(),
                BigDecimal.valueOf(
                        row.amount(), Currency.getInstance(row.currency()).getDefaultFractionDigits()),
                row.currency());
    }

    private static final class Pages {
        private final LongFunction<List<StatementMapper.Row>> pageAfter;
        private List<StatementMapper.Row> page;
        private int next;

        Pages(LongFunction<List<StatementMapper.Row>> pageAfter) {
            this.pageAfter = pageAfter;
            this.page = pageAfter.apply(0);
        }

        boolean hasNext() {
            return next < page.size();
        }

        Instant nextTime() {
            return hasNext() ? page.get(next).time() : Instant.MAX;
        }

        StatementMapper.Row next() {
            StatementMapper.Row row = page.get(next++);
            if (next == ROWS_PER_QUERY) {
                page = pageAfter.apply(row.seq());
                next = 0;
            }
            return row;
        }
    }
}
