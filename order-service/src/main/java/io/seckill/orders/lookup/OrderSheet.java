package io.seckill.orders.lookup;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.common.plumbing.csv.CsvDownload;
import io.seckill.orders.order.Order;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Objects;

/** Orders as CSV, with amounts in major units. */
final class OrderSheet {
    private final CsvWriter csv;

    OrderSheet(HttpServletResponse response, String fileName) throws IOException {
        csv = CsvDownload.start(
                response,
                fileName,
                "id",
                "saleId",
                "buyerId",
                "sku",
                "quantity",
                "unitPrice",
                "total",
                "currency",
                "status",
                "createdAt",
                "payBy",
                "metadata",
                "test");
    }

    void add(List<Order> orders) throws IOException {
        for (Order order : orders) {
            int decimals = Currency.getInstance(order.currency()).getDefaultFractionDigits();
            csv.writeRecord(
                    order.id(),
                    order.saleId(),
                    // The other ids start with a letter or a digit, and metadata with a brace.
                    CsvDownload.text(order.buyerId()),
                    order.sku(),
                    Integer.toString(order.quantity()),
                    BigDecimal.valueOf(order.unitPrice(), decimals).toPlainString(),
                    BigDecimal.valueOf(order.total(), decimals).toPlainString(),
                    order.currency(),
                    order.status().name(),
                    order.createdAt().toString(),
                    Objects.toString(order.payBy(), ""),
                    order.metadata(),
                    Boolean.toString(order.test()));
        }
        csv.flush();
    }
}
