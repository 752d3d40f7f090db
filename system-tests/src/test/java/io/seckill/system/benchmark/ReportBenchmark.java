package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A raffle of a million entries and 100,000 orders, which all come through the API, of which half are paid. */
class ReportBenchmark {
    private static final int TICKETS = 1_000_000;
    private static final int ORDERS = 100_000;
    private static final int SIZES = 10;
    private static final Duration LONG = Duration.ofMinutes(15);

    private final Targets targets = new Targets();
    private final Stack stack = Stack.forBenchmark("");
    private final Api api = stack.api;

    @Test
    void theReportOfALargeSale(@TempDir Path folder) throws IOException {
        try {
            String sale = api.sale(
                    Raffle.RULES,
                    IntStream.generate(() -> ORDERS / SIZES).limit(SIZES).toArray());
            String neighbour = api.sale("", 100_000);
            String backup = folder.resolve("backup.sql.gz").toString();
            stack.launcher.run("backup", backup);
            sell(sale, new Wrk(api, folder, TICKETS, n -> new UUID(n, n).toString()));

            LargeSales.seconds("Closing, and an event for each loser", () -> {
                api.close(sale);
                timeANeighbour(neighbour, sale);
            });
            JsonNode before = report(sale);
            holdAgainstTheExports(sale, before);
            timeWithAddresses(sale);

            LargeSales.seconds("The same report after a wipe and a restore of both databases", () -> {
                stack.launcher.run("restore", backup);
                stack.nodes.wipe();
                await().atMost(LONG)
                        .pollInterval(Duration.ofSeconds(5))
                        .untilAsserted(
                                () -> assertThat(report(sale).equals(before)).isTrue());
            });
        } finally {
            stack.close();
        }
        targets.assertAll();
    }

    private void sell(String sale, Wrk wrk) {
        List<String> skus =
                IntStream.range(0, SIZES).mapToObj(size -> sale + "-" + size).toList();
        System.out.printf(
                "entries: %.0f/s%n",
                wrk.crowd(api.url("/api/v1/sales/" + sale + "/queue"), 64, TICKETS, skus)
                        .perSecond());
        new Raffle(api, sale).closeEntries();
        await().atMost(LONG)
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> stack.orderCount(sale, "AWAITING_PAYMENT") == ORDERS);
        List<String> orders = stack.orderDb.queryForList("SELECT id FROM orders WHERE sale_id = ?", String.class, sale);
        Crowd.of(ORDERS / 2, 64, n -> api.pay(orders.get(n), orders.get(n), 100).status());
    }

    /** P11: a payment in another sale is answered once its event is in the one feed that the losers' events go through. */
    private void timeANeighbour(String neighbour, String closed) {
        List<Long> millis = new ArrayList<>();
        await().atMost(LONG).pollInterval(Duration.ofMillis(200)).until(() -> {
            String order =
                    api.buyPatiently(neighbour, "b" + millis.size(), "k", "").orderId();
            api.awaitOrder(order, "AWAITING_PAYMENT");
            long started = System.nanoTime();
            api.pay(order, order, 100);
            millis.add((System.nanoTime() - started) / 1_000_000);
            return stack.stockDb.queryForObject("SELECT losers_told FROM sales WHERE id = ?", Boolean.class, closed);
        });
        Collections.sort(millis);
        System.out.printf(
                "%d payments in another sale meanwhile: median %d ms, slowest %d ms%n",
                millis.size(), millis.get(millis.size() / 2), millis.get(millis.size() - 1));
    }

    private void holdAgainstTheExports(String sale, JsonNode report) {
        List<String> orders = export("/orders.csv?saleId=" + sale);
        assertThat(List.of("joined", "ordered", "paid"))
                .map(field -> report.get("funnel").get(field).asLong())
                .containsExactly(
                        (long) export("/sales/" + sale + "/tickets.csv").size(),
                        (long) orders.size(),
                        orders.stream().filter(row -> row.contains(",PAID,")).count());
        assertThat(report.at("/money/net").asLong())
                .isEqualTo(100L * export("/payments.csv?saleId=" + sale).size());
        assertThat(stack.orderDb.queryForObject("SELECT COUNT(*) FROM events WHERE type = 'LOST'", Long.class))
                .isEqualTo(report.at("/funnel/joined").asLong() - ORDERS);
    }

    /** The addresses are written straight into MySQL, and one in a hundred is there twice. */
    private void timeWithAddresses(String sale) {
        stack.orderDb.update("""
                UPDATE orders SET network = LEFT(SHA2(seq, 256), 16), address = JSON_OBJECT('name', 'A Buyer', 'phone', CONCAT('+86 ', 13800000000 + seq),
                    'country', 'CN', 'region', '江苏省', 'city', '苏州市', 'line1', CONCAT('工业园区星湖街 ', seq - (seq % 100 = 1), ' 号'))""");
        double[] seconds = IntStream.range(0, 4)
                .mapToDouble(n -> LargeSales.seconds(
                        "The report",
                        () -> assertThat(report(sale).get("suspects")).isNotEmpty()))
                .skip(1)
                .sorted()
                .toArray();
        targets.atMost("Seconds until the report opens", seconds[1], 2);
        LargeSales.seconds("The live view's series", () -> api.asOperator("/sales/" + sale + "/series?seconds=600"));
    }

    private List<String> export(String path) {
        return Api.exchange(api.request("/admin/v1" + path, api.operatorKey))
                .body()
                .lines()
                .skip(1)
                .toList();
    }

    private JsonNode report(String sale) {
        return ((ObjectNode) api.asOperator("/sales/" + sale + "/report").json()).without("createdAt");
    }
}
