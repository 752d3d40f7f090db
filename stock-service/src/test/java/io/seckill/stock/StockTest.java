package io.seckill.stock;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.ContractMessaging;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestSettings;
import io.seckill.fixture.servers.Database;
import io.seckill.fixture.servers.Servers;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The running service on real MySQL and Kafka, with one sale in otherwise empty tables. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@Import({ContractMessaging.class})
public abstract class StockTest {
    private static final Database DATABASE = Servers.database("stock");
    static final MySqlProxy PROXY = new MySqlProxy(DATABASE.url());

    @Autowired
    protected JdbcTemplate sql;

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        new TestSettings(registry)
                .withKafka()
                .with("seckill.db.url", PROXY.url)
                .with("seckill.db.user", DATABASE.user())
                .with("seckill.db.password", DATABASE.password())
                .withStubOf("seckill")
                .withStubOf("order");
    }

    @BeforeEach
    void oneSale() {
        RestAssured.baseURI = "http://127.0.0.1:" + port;
        List.of(
                        "answers",
                        "requests",
                        "rate_limited",
                        "demand",
                        "joins",
                        "first_sell_outs",
                        "campaigns",
                        "pending_draws",
                        "entry_pages",
                        "voids",
                        "sell_outs",
                        "erasures",
                        "tickets",
                        "losses",
                        "adjustments",
                        "releases",
                        "changes",
                        "holds",
                        "sale_items",
                        "sale_requests",
                        "sales",
                        "products")
                .forEach(table -> sql.update("DELETE FROM " + table));
        for (int size : List.of(42, 43)) {
            create(
                    "products",
                    "{'sku': 'shoe-%d', 'name': 'Shoe %d', 'listPrice': 159900, 'stock': 300}".formatted(size, size));
        }
        create("sales", """
                {'id': 'spring-drop', 'title': 'Spring drop', 'currency': 'CNY',
                 'startsAt': '2020-03-01T10:00:00+08:00', 'endsAt': '2999-03-01T11:00:00+08:00',
                 'items': [{'sku': 'shoe-42', 'price': 129900, 'stock': 200}, {'sku': 'shoe-43', 'price': 129900, 'stock': 1}]}""");
    }

    protected static RequestSpecification operator(String json) {
        return RestAssured.given()
                .header(InternalHeaders.SECRET, Stubs.SECRET)
                .header(InternalHeaders.OPERATOR, "ops")
                .contentType("application/json")
                .body(json.replace('\'', '"'));
    }

    protected static void create(String what, String json) {
        operator(json).post("/admin/v1/" + what).then().statusCode(201);
    }
}
