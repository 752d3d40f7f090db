package io.seckill.orders.lookup;

import io.seckill.common.plumbing.csv.CsvDownload;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.orders.export.Export;
import io.seckill.orders.export.Exports;
import io.seckill.orders.order.Order;
import io.seckill.orders.order.OrderStatus;
import io.seckill.orders.payment.Payment;
import io.seckill.orders.payment.Payments;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
record ExportController(LookupMapper orders, Payments payments, Exports exports) {
    private static final int ROWS_PER_QUERY = 2_000;

    @GetMapping("/admin/v1/orders.{extension:csv|xlsx}")
    void export(
            @PathVariable String extension,
            @RequestParam MultiValueMap<String, String> parameters,
            HttpServletResponse response)
            throws IOException {
        ListQuery query = OrderFilter.query(parameters);
        CsvDownload.refusePaging(query);
        OrderFilter filter = OrderFilter.of(query, query.filter("buyerId"));
        exports.write(response, filter.saleId(), "Orders", extension, OrderRows.COLUMNS, file -> write(filter, file));
    }

    private void write(OrderFilter filter, Export file) throws IOException {
        List<Order> page = orders.page(filter, 0, ROWS_PER_QUERY);
        file.add(rows(page));
        while (page.size() == ROWS_PER_QUERY) {
            page = orders.page(filter, page.get(page.size() - 1).seq(), ROWS_PER_QUERY);
            file.add(rows(page));
        }
    }

    private List<List<Object>> rows(List<Order> page) {
        Map<String, Payment> paidBy = payments.paidBy(page.stream()
                .filter(order -> order.status() != OrderStatus.AWAITING_PAYMENT)
                .toList());
        return page.stream()
                .map(order -> OrderRows.cells(order, paidBy.get(order.id())))
                .toList();
    }
}
