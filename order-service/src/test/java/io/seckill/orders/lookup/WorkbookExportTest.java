package io.seckill.orders.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.OrderTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.List;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookExportTest extends OrderTest {
    @ParameterizedTest
    @ValueSource(strings = {"007", "123456789012345678", "=1+1", "张三 <b>&"})
    void aBuyersIdStaysText(String buyer) throws IOException {
        sql.update("UPDATE orders SET buyer_id = ? WHERE id = ?", buyer, awaitingPayment());

        byte[] file = get("x", "/admin/v1/orders.xlsx?sku=k").asByteArray();

        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(file))) {
            List<Row> rows = book.getFirstSheet().read();
            assertThat(rows).hasSize(2);
            assertThat(rows.get(1).stream().filter(cell -> cell != null && cell.getType() == CellType.STRING))
                    .anyMatch(cell -> cell.asString().equals(buyer));
        }
    }

    @Test
    void timesAreDates() throws IOException {
        sql.update(
                "UPDATE orders SET created_at = '2027-03-01 09:30:15', pay_by = '2999-03-01 09:45:00' WHERE id = ?",
                awaitingPayment());

        byte[] file = get("x", "/admin/v1/orders.xlsx").asByteArray();

        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(file))) {
            Row order = book.getFirstSheet().read().get(1);
            assertThat(order.getCellAsDate(OrderRows.COLUMNS.indexOf("createdAt")))
                    .contains(LocalDateTime.of(2027, 3, 1, 9, 30, 15));
            assertThat(order.getCellAsDate(OrderRows.COLUMNS.indexOf("payBy")))
                    .contains(LocalDateTime.of(2999, 3, 1, 9, 45));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            +12025550100    | +12025550100
            +1 202 555 0100 | '+1 202 555 0100
            +1+A1           | '+1+A1
            """)
    void inCsvAPhoneNumberOfDigitsIsUnchanged(String text, String cell) {
        sql.update("UPDATE orders SET buyer_id = ? WHERE id = ?", text, awaitingPayment());

        assertThat(get("x", "/admin/v1/orders.csv").asString()).contains("," + cell + ",k,");
    }
}
