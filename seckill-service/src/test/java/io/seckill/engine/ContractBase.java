package io.seckill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.ContractMessaging;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestSettings;
import io.seckill.fixture.servers.Servers;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.annotation.Import;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The running service on real Redis and Kafka. It loads its sale from stock-service's contracts. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@Import(ContractMessaging.class)
public abstract class ContractBase {
    @LocalServerPort
    private int port;

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        // The other tests' sales are in database 0, out of this service's sweeper's sight.
        new TestSettings(registry)
                .with("seckill.redis.url", Servers.redisUrl() + "/1")
                .with("seckill.repair.differences", "false")
                .withKafka()
                .withStubOf("stock");
    }

    @BeforeEach
    protected void aliceBuysTheLastUnit() {
        RestAssured.baseURI = "http://127.0.0.1:" + port;
        await().atMost(Duration.ofSeconds(60)).untilAsserted(() -> {
            String orderId = asAlice()
                    .contentType("application/json")
                    .body(Json.text(List.of(Call.ofPurchase(
                            "spring-drop",
                            new VerifiedBuyer("alice", BuyerRisk.GOOD, false, null),
                            List.of("first"),
                            "{\"sku\": \"shoe-43\", \"expectedAmount\": 129900, \"metadata\": {\"address\": \"home\"}}"
                                    .getBytes(UTF_8)))))
                    .post("/internal/v1/purchases")
                    .jsonPath()
                    .getString("[0].receipt.orderId");
            assertThat(asAlice()
                            .get("/internal/v1/claims/" + orderId)
                            .jsonPath()
                            .getString("pending"))
                    .isEqualTo("false");
        });
    }

    private static RequestSpecification asAlice() {
        return RestAssured.given().header(InternalHeaders.SECRET, Stubs.SECRET).header(InternalHeaders.BUYER, "alice");
    }
}
