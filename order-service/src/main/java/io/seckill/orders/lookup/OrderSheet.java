package io.seckill.orders.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.seckill.orders.order.Order;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Orders as CSV that Excel opens as it is meant: UTF-8 by its BOM, amounts in major units, and no formula. */
final class OrderSheet {
    /** Spreadsheets skip blanks before a formula, and Chinese and Japanese ones take the full-width signs too. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[=+\\-@＝＋－＠]");

    private final CsvWriter csv;

    OrderSheet(OutputStream out) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        text.write('\uFEFF');
        csv = CsvWriter.builder().build(text);
        csv.writeRecord(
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
                    text(order.buyerId()),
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

    /** Only a buyer's id needs this: the other ids start with a letter or a digit, and metadata with a brace. */
    private static String text(String value) {
        return FORMULA.matcher(value).lookingAt() ? "'" + value : value;
    }
}
