package io.seckill.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.seckill.common.internal.InternalHeaders;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestSettings;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The running service on real MySQL and Kafka, with no orders, and with seckill-service's contracts behind it. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
public abstract class OrderTest {
    protected static final String ALICES_ORDER = "spring-drop_cfeb1a2a586036e10691f5d2";

    @Autowired
    protected JdbcTemplate sql;

    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        new TestSettings(registry).withKafka().withDatabase("orders").withStubOf("seckill");
    }

    @BeforeEach
    void noOrders() {
        RestAssured.baseURI = "http://127.0.0.1:" + port;
        sql.update("DELETE FROM orders");
    }

    protected static Response get(String buyer, String path) {
        return RestAssured.given()
                .header(InternalHeaders.SECRET, Stubs.SECRET)
                .header(InternalHeaders.BUYER, InternalHeaders.encodeBuyer(buyer))
                .get(path);
    }

    protected void awaitStored(String orderId, String status) {
        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(
                                sql.queryForList("SELECT status FROM orders WHERE id = ?", String.class, orderId))
                        .containsExactly(status));
    }
}
