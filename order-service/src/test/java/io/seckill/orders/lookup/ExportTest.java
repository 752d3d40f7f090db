package io.seckill.orders.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.orders.OrderTest;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest extends OrderTest {
    @ParameterizedTest
    @CsvSource({"JPY, 50, 100", "CNY, 0.50, 1.00", "JOD, 0.050, 0.100"})
    void amountsHaveTheirCurrencysDecimals(String currency, String unitPrice, String total) {
        awaitingPayment();
        sql.update("UPDATE orders SET currency = ?", currency);

        assertThat(export())
                .singleElement()
                .extracting(row -> row.getField("unitPrice"), row -> row.getField("total"))
                .containsExactly(unitPrice, total);
    }

    @Test
    void noCellIsAFormulaAndOtherTextIsKept() {
        List<String> formulas = List.of("=1+1", "+86+1", "-2", "@SUM(A1)", "\t=1", "  =1", "＝1", "\r1");
        List<String> plain = List.of("张三", "a,\"b\"\r\n=c", "007", "+86");
        Stream.concat(formulas.stream(), plain.stream())
                .forEach(buyer -> sql.update("UPDATE orders SET buyer_id = ? WHERE id = ?", buyer, awaitingPayment()));

        assertThat(export())
                .map(row -> row.getField("buyerId"))
                .containsExactlyElementsOf(
                        Stream.concat(formulas.stream().map(formula -> "'" + formula), plain.stream())
                                .toList());
    }

    @Test
    void ordersWithEqualTimesAreAllExportedAndListedOnceDuringABurst() {
        List<String> before = insert(0, 4_000);
        CompletableFuture<Void> burst =
                CompletableFuture.runAsync(() -> IntStream.range(0, 20).forEach(n -> insert(4_000 + 50 * n, 50)));

        List<String> exported = export().stream().map(row -> row.getField("id")).toList();
        List<String> listed = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonPath page = get("x", "/admin/v1/orders?saleId=s&limit=700&cursor=" + cursor)
                    .jsonPath();
            listed.addAll(page.getList("items.id"));
            cursor = page.getString("next");
        }
        burst.join();

        for (List<String> seen : List.of(exported, listed)) {
            assertThat(seen.subList(0, before.size())).isEqualTo(before);
            assertThat(Set.copyOf(seen)).hasSameSizeAs(seen);
        }
    }

    @Test
    void aDownloadThatBreaksOffDoesNotEndLikeAWholeOne() {
        insert(0, 2_001);
        sql.update("UPDATE orders SET status = 'UNREADABLE' ORDER BY seq DESC LIMIT 1");
        HttpRequest request = HttpRequest.newBuilder(URI.create(RestAssured.baseURI + "/admin/v1/orders.csv?saleId=s"))
                .header(InternalHeaders.SECRET, Stubs.SECRET)
                .build();

        assertThatThrownBy(() -> HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()))
                .isInstanceOf(IOException.class);
    }

    private List<String> insert(int from, int count) {
        List<String> ids = IntStream.range(from, from + count)
                .mapToObj(n -> "s_f%023x".formatted(1_000_000 - n))
                .toList();
        sql.update(
                "INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, metadata, test) VALUES "
                        + String.join(
                                ",",
                                Collections.nCopies(
                                        count, "(?, 's', 'b', 'k', 1, 1, 'CNY', 'PAID', '2026-01-01', '{}', FALSE)")),
                ids.toArray());
        return ids;
    }

    private static List<NamedCsvRecord> export() {
        String file = new String(get("x", "/admin/v1/orders.csv?saleId=s").asByteArray(), UTF_8);
        assertThat(file).startsWith("\uFEFFid,");
        return CsvReader.builder().ofNamedCsvRecord(file.substring(1)).stream().toList();
    }
}
