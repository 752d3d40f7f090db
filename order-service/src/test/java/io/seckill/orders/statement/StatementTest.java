package io.seckill.orders.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.OrderTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class StatementTest extends OrderTest {
    @Test
    void everyPaymentAndRefundIsARowAndTheNetIsTheirSum() {
        String whole = awaitingPayment();
        String part = awaitingPayment();
        String late = awaitingPayment();
        pay(whole, "=1+1", 100);
        pay(part, "part", 100);
        pay(part, "twice", 100);
        cancel(late);
        pay(late, "late", 100);
        post("/admin/v1/orders/" + whole + "/refunds", "{'paymentReference': '=1+1'}");
        post("/admin/v1/orders/" + part + "/refunds", "{'paymentReference': 'part', 'amount': 30, 'reference': 'r'}");

        assertThat(rows("?saleId=s"))
                .map(row -> row.substring(row.indexOf(',') + 1))
                .containsExactly(
                        "PAYMENT,,'=1+1,'=1+1," + whole + ",s,1.00,CNY",
                        "PAYMENT,,part,part," + part + ",s,1.00,CNY",
                        "PAYMENT,,twice,twice," + part + ",s,1.00,CNY",
                        "PAYMENT,,late,late," + late + ",s,1.00,CNY",
                        "REFUND,,,'=1+1," + whole + ",s,-1.00,CNY",
                        "REFUND,,r,part," + part + ",s,-0.30,CNY");
        assertThat(get("x", "/internal/v1/sales/s/totals").jsonPath().getMap("money[0]"))
                .containsEntry("net", 270)
                .containsEntry("owed", 200)
                .containsEntry("refundsDue", 2);
    }

    @Test
    void aPeriodHasItsOwnRowsAcrossPagesAndTestPaymentsOnlyByName() {
        sql.batchUpdate(
                """
                INSERT INTO payments (reference, order_id, sale_id, amount, currency, outcome, reported_at, test)
                VALUES (?, 'o', 's', 100, 'JPY', 'APPLIED', '2026-01-01' + INTERVAL ? SECOND, ?)""",
                IntStream.range(0, 2_010)
                        .mapToObj(n -> new Object[] {"p" + n, n, n == 5})
                        .toList());

        assertThat(rows("?saleId=s")).hasSize(2_010).doesNotHaveDuplicates();
        assertThat(rows("?from=2026-01-01T00:00:04Z&to=2026-01-01T00:00:07Z"))
                .containsExactly(
                        "2026-01-01T00:00:04Z,PAYMENT,,p4,p4,o,s,100,JPY",
                        "2026-01-01T00:00:06Z,PAYMENT,,p6,p6,o,s,100,JPY");
        assertThat(get("x", "/admin/v1/payments.csv?from=yesterday").statusCode())
                .isEqualTo(400);
    }

    @Test
    void theWorkbookHasDatesAndNumbers() throws IOException {
        post(
                "/admin/v1/orders/" + awaitingPayment() + "/payments",
                "{'reference': '007', 'amount': 100, 'currency': 'CNY', 'paidAt': '2026-03-01T10:00:00+08:00'}");

        try (ReadableWorkbook book = new ReadableWorkbook(
                new ByteArrayInputStream(get("x", "/admin/v1/payments.xlsx").asByteArray()))) {
            Row row = book.getFirstSheet().read().get(1);
            assertThat(List.of(
                            row.getCell(0).asDate(),
                            row.getCell(3).asString(),
                            row.getCell(7).asNumber().intValueExact()))
                    .containsExactly(LocalDateTime.parse("2026-03-01T02:00"), "007", 1);
        }
    }

    private static List<String> rows(String query) {
        List<String> lines = new String(
                        get("x", "/admin/v1/payments.csv" + query).asByteArray(), UTF_8)
                .lines()
                .toList();
        assertThat(lines.get(0))
                .isEqualTo("\uFEFFtime,kind,provider,reference,paymentReference,orderId,saleId,amount,currency");
        return lines.subList(1, lines.size());
    }
}
