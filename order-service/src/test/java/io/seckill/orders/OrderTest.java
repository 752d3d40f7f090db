package io.seckill.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.github.tomakehurst.wiremock.client.WireMock;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.ContractMessaging;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestSettings;
import io.seckill.orders.feed.Feed;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The running service on real MySQL and Kafka, with no orders, and with seckill-service's contracts behind it. */
@SpringBootTest(
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = "seckill.webhooks.allowed-networks=127.0.0.1")
@Import(ContractMessaging.class)
public abstract class OrderTest {
    protected static final String ALICES_ORDER = "spring-drop_cfeb1a2a586036e10691f5d2";
    protected static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final AtomicInteger ORDERS = new AtomicInteger();

    @Autowired
    protected JdbcTemplate sql;

    @Autowired
    protected Feed feed;

    @LocalServerPort
    protected int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        new TestSettings(registry).withKafka().withDatabase("orders").withStubOf("seckill");
    }

    @BeforeEach
    void noOrders() {
        RestAssured.baseURI = "http://127.0.0.1:" + port;
        feed.publish();
        List.of(
                        "webhooks",
                        "events",
                        "movements",
                        "refunds",
                        "payments",
                        "checkouts",
                        "shipments",
                        "orders",
                        "extensions",
                        "pending_changes",
                        "erased_sales")
                .forEach(table -> sql.update("DELETE FROM " + table));
    }

    protected static RequestSpecification as(String buyer) {
        return RestAssured.given()
                .filter(new AsGateway())
                .header(InternalHeaders.SECRET, Stubs.SECRET)
                .header(InternalHeaders.OPERATOR, "backend")
                .header(InternalHeaders.BUYER, InternalHeaders.encodeBuyer(buyer));
    }

    protected static Response get(String buyer, String path) {
        return as(buyer).get(path);
    }

    protected static Response post(String path, String json) {
        return as("alice")
                .contentType("application/json")
                .body(json.replace('\'', '"'))
                .post(path);
    }

    protected static Response pay(String orderId, String reference, long amount) {
        return post(
                "/admin/v1/orders/" + orderId + "/payments",
                "{'reference': '%s', 'amount': %d, 'currency': 'CNY'}".formatted(reference, amount));
    }

    protected static Response cancel(String orderId) {
        return post("/api/v1/orders/" + orderId + "/cancel", "");
    }

    /** Alice's order in the sale "s", for 100 fen, as its verdict leaves it. */
    protected String awaitingPayment() {
        String id = "s_%024x".formatted(ORDERS.incrementAndGet());
        sql.update("""
                INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at,
                                    pay_by, expires_at, metadata, test, version)
                VALUES (?, 's', 'alice', 'k', 2, 50, 'CNY', 'AWAITING_PAYMENT', '2026-01-01', '2026-01-01',
                        '2999-01-01', '{}', FALSE, 1)""", id);
        return id;
    }

    /** The same, with its time to pay a minute away, as the shop's checkout needs it. */
    protected String dueInAMinute() {
        String id = awaitingPayment();
        sql.update(
                "UPDATE orders SET pay_by = UTC_TIMESTAMP(3) + INTERVAL 1 MINUTE, expires_at = pay_by WHERE id = ?",
                id);
        return id;
    }

    protected static Response checkOutAtTheShop(String orderId, String reference, int seconds) {
        return post(
                "/admin/v1/orders/" + orderId + "/checkouts",
                "{'reference': '%s', 'seconds': %d}".formatted(reference, seconds));
    }

    protected List<String> eventTypes(String orderId) {
        return eventTypes(orderId, "");
    }

    protected List<String> eventTypes(String orderId, String query) {
        feed.publish();
        return get("x", "/admin/v1/events?limit=1000" + query)
                .jsonPath()
                .getList("items.findAll { it.orderId == '" + orderId + "' }.type");
    }

    protected void awaitStored(String orderId, String status) {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(
                                sql.queryForList("SELECT status FROM orders WHERE id = ?", String.class, orderId))
                        .containsExactly(status));
    }

    protected static <T> List<T> atOnce(int count, IntFunction<T> task) {
        List<CompletableFuture<T>> results = IntStream.range(0, count)
                .mapToObj(n -> CompletableFuture.supplyAsync(() -> task.apply(n), work -> new Thread(work).start()))
                .toList();
        return results.stream().map(CompletableFuture::join).toList();
    }

    protected static void shipsToChinaAndGermany() {
        new WireMock("127.0.0.1", URI.create(Stubs.of("seckill-service").url()).getPort())
                .register(WireMock.get("/api/v1/sales/s")
                        .willReturn(WireMock.okJson("{\"items\": [], \"countries\": [\"CN\", \"DE\"]}")));
    }
}
