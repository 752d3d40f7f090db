package io.seckill.system.benchmark;

import static io.seckill.system.benchmark.LargeSales.seconds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The deadlines and sizes that a large sale has to meet, with 256 MB of heap for each service. */
class ScaleBenchmark {
    private static Stack stack;
    private static Api api;

    @BeforeAll
    static void start() {
        stack = Stack.forBenchmark("-Xmx256m -Xms256m");
        api = stack.api;
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void aCancelledUnitAndAnOperatorsChangeReachTheBuyers() {
        String sale = api.sale("'abandonLimit': 100", 1);
        String order = api.buyWhenOffered(sale, "b0", "k");
        for (int n = 0; n < 3; n++) {
            String holder = "b" + n;
            String held = order;
            stack.settledOrders(sale, n + 1);
            stack.awaitShields(sale, "SOLD_OUT");
            assertThat(seconds("a cancelled unit on offer", () -> {
                        api.cancel(holder, held);
                        awaitAnswer(sale, "PRICE_CHANGED");
                    }))
                    .isLessThan(5);
            api.change("/sales/" + sale + "/pause", "");
            stack.awaitShields(sale, "PAUSED");
            assertThat(seconds("a resume in force", () -> {
                        api.change("/sales/" + sale + "/resume", "");
                        awaitAnswer(sale, "PRICE_CHANGED");
                    }))
                    .isLessThan(2);
            order = api.buyWhenOffered(sale, "b" + (n + 1), "k");
        }
    }

    @Test
    void fiftyThousandOrdersExpireTogether() {
        String sale = LargeSales.withOrders(stack, 50_000, 0);

        assertThat(seconds("50,000 expired orders on offer", () -> {
                    stack.orderDb.update("UPDATE orders SET expires_at = UTC_TIMESTAMP(3) WHERE sale_id = ?", sale);
                    api.awaitRemaining(sale, 50_000);
                }))
                .isLessThan(60);
        assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
        api.close(sale);
    }

    @ParameterizedTest
    @ValueSource(strings = {"order", "stock"})
    void fiftyThousandOrdersAreVoidedWhileTheSaleGoesOnAndAServiceIsKilled(String service) {
        warmUpVoids();
        String sale = LargeSales.withOrders(stack, 50_000, 10_000);
        stack.orderDb.update(
                "UPDATE orders SET status = 'PAID', expires_at = NULL WHERE sale_id = ? AND seq % 2 = 0", sale);
        stack.orderDb.update("""
        INSERT INTO payments (reference, order_id, sale_id, amount, currency, outcome, reported_at, test)
        SELECT id, id, sale_id, 100, 'CNY', 'APPLIED', UTC_TIMESTAMP(), FALSE FROM orders WHERE sale_id = ? AND status = 'PAID'""", sale);
        long applied = stack.orderCount(sale, "PAID");
        api.edit(sale, "{'items': [{'sku': '%s-0', 'price': 10000}]}".formatted(sale));
        AtomicBoolean voiding = new AtomicBoolean(true);
        CompletableFuture<Integer> bought = CompletableFuture.supplyAsync(
                () -> {
                    int buyers = 0;
                    for (; voiding.get(); buyers++) {
                        assertThat(api.buyPatiently(sale, "new-" + buyers, "k", "")
                                        .word())
                                .isEqualTo("ACCEPTED");
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
                    }
                    return buyers;
                },
                task -> new Thread(task).start());

        double seconds = seconds("50,000 voided orders on offer, with " + service + " killed", () -> {
            assertThat(api.voidOrders(sale, "{'unitPrice': 100}").json().toString())
                    .contains("\"orders\":50000", "\"refundDue\":" + 100 * applied);
            awaitReleases(sale, 20_000);
            stack.without(
                    List.of(service),
                    () -> assertThat(stack.orderCount(sale, "CANCELLED")).isLessThan(50_000));
            awaitReleases(sale, 50_000);
            voiding.set(false);
            api.awaitRemaining(sale, 60_000 - bought.join());
        });

        System.out.printf("%d purchases meanwhile; %d payments owed back%n", bought.join(), applied);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        assertThat(stack.orderDb.queryForList(
                        "SELECT CONCAT(outcome, ' ', COUNT(*)) FROM payments WHERE sale_id = ? GROUP BY outcome",
                        String.class,
                        sale))
                .containsExactly("REFUND_DUE " + applied);
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> stack.orderDb.queryForObject(
                                "SELECT COUNT(*) FROM events e JOIN orders o ON o.seq = e.order_seq WHERE o.sale_id = ? AND e.type = 'REFUND_DUE'",
                                Long.class,
                                sale)
                        == applied);
        api.close(sale);
        assertThat(seconds).isLessThan(60);
    }

    @Test
    void sellingResumesAfterAWipe() {
        String sale = LargeSales.withOrders(stack, 100_000, 10);
        for (int run = 0; run < 3; run++) {
            String buyer = "after-" + run;
            assertThat(seconds("selling again after a wipe, with 100,000 orders", () -> {
                        stack.nodes.wipe();
                        assertThat(api.buyPatiently(sale, buyer, "k", "").word())
                                .isEqualTo("ACCEPTED");
                    }))
                    .isLessThan(10);
        }
        api.awaitRemaining(sale, 7);
        api.close(sale);
    }

    @Test
    void aMillionOrdersAreExportedAuditedAndPaged() throws Exception {
        String sale = LargeSales.withOrders(stack, 1_000_000, 0);
        long started = System.nanoTime();
        try (Stream<String> lines = HttpClient.newHttpClient()
                .send(
                        api.request("/admin/v1/orders.csv?saleId=" + sale, api.operatorKey)
                                .version(HttpClient.Version.HTTP_1_1)
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .body()) {
            assertThat(lines.count()).isEqualTo(1_000_001);
        }
        System.out.printf("export of 1,000,000 orders: %.1f s%n", (System.nanoTime() - started) / 1e9);
        // It takes longer than the tests' client waits.
        HttpRequest audit = api.request("/admin/v1/sales/" + sale + "/audit", api.operatorKey)
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofMinutes(15))
                .build();
        seconds(
                "audit of 1,000,000 orders",
                () -> assertThat(HttpClient.newHttpClient()
                                .sendAsync(audit, HttpResponse.BodyHandlers.ofString())
                                .join()
                                .body())
                        .contains("\"consistent\":true"));

        String nearTheEnd =
                stack.orderDb.queryForObject("SELECT MAX(seq) - 100 FROM orders WHERE sale_id = ?", String.class, sale);
        for (String filter : List.of("", "&status=AWAITING_PAYMENT")) {
            String list = "/orders?saleId=" + sale + filter + "&cursor=";
            double first = medianMillis(list);
            double last = medianMillis(
                    list + Base64.getUrlEncoder().withoutPadding().encodeToString(nearTheEnd.getBytes(UTF_8)));
            System.out.printf("first page%s: %.1f ms, last page: %.1f ms%n", filter, first, last);
            assertThat(last / first).isBetween(0.33, 3.0);
        }
        api.close(sale);
    }

    @Test
    void theBooksOfALargeSaleAreSummedAndExported() {
        String sale = LargeSales.withOrders(stack, 200_000, 0);
        stack.orderDb.update("""
                INSERT INTO payments (reference, order_id, sale_id, amount, currency, outcome, reported_at, test, provider)
                SELECT id, id, sale_id, 100, 'CNY', 'APPLIED', UTC_TIMESTAMP(), FALSE, IF(seq % 4 = 0, 'stripe', NULL)
                FROM orders WHERE sale_id = ?""", sale);
        stack.orderDb.update("""
                INSERT INTO movements (order_id, payment_reference, number, sale_id, kind, subject, reference, amount, moved_at)
                SELECT id, id, 1, sale_id, 'REFUND', 'r', 'r', -30, UTC_TIMESTAMP() FROM orders WHERE sale_id = ? ORDER BY seq LIMIT 20000""", sale);

        seconds(
                "the stats of 200,000 payments and 20,000 refunds",
                () -> assertThat(api.asOperator("/sales/" + sale + "/stats").text("net"))
                        .isEqualTo("19400000"));
        seconds(
                "their statement as CSV",
                () -> assertThat(statement("csv", sale).lines().count()).isEqualTo(220_001));
        seconds(
                "the same as a workbook",
                () -> assertThat(statement("xlsx", sale)).startsWith("PK"));
        // This stack has no provider, so all are skipped.
        seconds(
                "the start of a reconciliation of 50,000",
                () -> assertThat(api.change("/sales/" + sale + "/reconciliations", "")
                                .text("skipped"))
                        .isEqualTo("50000"));
        api.close(sale);
    }

    private static String statement(String extension, String sale) {
        return Api.exchange(api.request("/admin/v1/payments." + extension + "?saleId=" + sale, api.operatorKey))
                .body();
    }

    private static void warmUpVoids() {
        String sale = api.sale("", 1_000);
        Crowd.of(1_000, 16, n -> api.buyPatiently(sale, "early-" + n, "k", ""));
        api.voidOrders(sale, "{'unitPrice': 100}");
        api.awaitRemaining(sale, 1_000);
        api.close(sale);
    }

    private static void awaitReleases(String sale, int count) {
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .until(() -> stack.stockDb.queryForObject("SELECT releases FROM sales WHERE id = ?", Long.class, sale)
                        >= count);
    }

    private static void awaitAnswer(String sale, String word) {
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> api.buy(sale, UUID.randomUUID().toString(), "k", "{'expectedPrice': 1}")
                        .word()
                        .equals(word));
    }

    private static double medianMillis(String list) {
        return IntStream.range(0, 81)
                .mapToDouble(n -> {
                    long started = System.nanoTime();
                    assertThat(api.asOperator(list).json().get("items").size()).isEqualTo(100);
                    return (System.nanoTime() - started) / 1e6;
                })
                .skip(60)
                .sorted()
                .toArray()[10];
    }
}
