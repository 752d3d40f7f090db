package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@Tag("release")
class RehearsalIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--sizes=3 --shards=4 --retry=30 --pay=50 --walk-away=20 --rate=300",
                "--mode=queue --sizes=3 --alternatives=1 --rates --retry=30 --pay=50",
                "--mode=queue --join-first --tokens=es256 --sizes=3 --pay=100",
                "--mode=queue --visitors --sizes=3 --alternatives=1 --rates --pay=100",
                "--mode=raffle --sizes=3 --alternatives=2 --rates --pay=50"
            })
    void aRehearsalPassesAndLeavesNoSaleAndNoOrder(String options, @TempDir Path folder) throws IOException {
        assertThat(stack.launcher.run(("rehearse --units=40 --buyers=150 --connections=10 --patience=120 --out="
                                + folder + " " + options)
                        .split(" ")))
                .contains("PASSED");

        try (Stream<Path> files = Files.list(folder)) {
            JsonNode result = new ObjectMapper()
                    .readTree(files.filter(file -> file.toString().endsWith(".json"))
                            .findFirst()
                            .orElseThrow()
                            .toFile());
            String sale = result.get("saleId").asText();
            assertThat(result.get("storedOrders").asInt()).isGreaterThanOrEqualTo(40);
            assertThat(api.asOperator("/sales/" + sale).status()).isEqualTo(404);
            assertThat(api.asOperator("/orders?saleId=" + sale).json().get("items"))
                    .isEmpty();
            // Redisson's own note of an unlock expires by itself.
            await().atMost(Stack.PATIENCE)
                    .untilAsserted(() -> assertThat(stack.redis.keys("seckill*" + sale + "*"))
                            .isEmpty());
        }
    }

    @Test
    void afterARehearsalTheRealSaleHasFullStockUnusedLimitsAndNoTestOrders() {
        String sale = api.sale("'test': true", 3);
        String other = api.sale("'test': true", 1);
        String token = api.change("/sales/" + sale + "/test-buyers", "{'count': 2}")
                .json()
                .at("/items/1/token")
                .asText();
        String order = buy(sale, token).orderId();
        assertThat(api.patiently(() -> api.post("/api/v1/orders/" + order + "/test-payment", token, ""))
                        .word())
                .isEqualTo("PAID");
        String rehearsed = api.buyWhenOffered(sale, "ann", "k");
        assertThat(buy(other, token).word()).isEqualTo("FORBIDDEN");
        assertThat(remove(sale).word()).isEqualTo("CONFLICT");
        api.close(sale);

        assertThat(remove(sale).status()).isEqualTo(204);

        assertThat(api.asOperator("/products/" + sale + "-0").text("available")).isEqualTo("3");
        assertThat(api.asOperator("/payments?saleId=" + sale).json().get("items"))
                .isEmpty();
        assertThat(api.change(
                                "/sales",
                                "{'id': '%s', 'title': 'Real', 'currency': 'CNY', 'items': [{'sku': '%1$s-0', 'price': 100}]}"
                                        .formatted(sale))
                        .status())
                .isEqualTo(201);
        String real = api.buyWhenOffered(sale, "ann", "k");
        assertThat(real).isNotEqualTo(rehearsed);
        assertThat(stack.settledOrders(sale, 1)).containsOnlyKeys(real);
        api.awaitRemaining(sale, 2);
        assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
        assertThat(api.asOperator("/sales/" + sale + "/stats").text("revenue")).isEqualTo("0");
        await().atMost(Stack.PATIENCE).until(() -> buy(sale, token).word().equals("FORBIDDEN"));
        assertThat(api.change("/sales/" + sale + "/test-buyers", "{'count': 1}").word())
                .isEqualTo("FORBIDDEN");
        assertThat(remove(sale).word()).isEqualTo("FORBIDDEN");
    }

    private Answer buy(String sale, String token) {
        return api.patiently(() ->
                api.post("/api/v1/sales/" + sale + "/purchases", token, "").header("Idempotency-Key", "k"));
    }

    private Answer remove(String sale) {
        return api.patiently(
                () -> api.request("/admin/v1/sales/" + sale, api.operatorKey).DELETE());
    }
}
