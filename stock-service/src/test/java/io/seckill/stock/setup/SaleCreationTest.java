package io.seckill.stock.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.stock.StockTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SaleCreationTest extends StockTest {
    @Test
    void aSaleThatOneProductCannotSupplyTakesNothingFromTheOthers() {
        Response answer = post(
                "greedy", "{'sku': 'shoe-43', 'price': 1, 'stock': 5}, {'sku': 'shoe-42', 'price': 1, 'stock': 101}");

        assertThat(answer.jsonPath().getString("code")).isEqualTo("NOT_ENOUGH_STOCK");
        assertThat(answer.jsonPath().getString("detail")).contains("shoe-42", "100", "101");
        assertThat(available()).containsExactly(100, 299);
        assertThat(sql.queryForObject("SELECT COUNT(*) FROM sales", Integer.class))
                .isEqualTo(1);
    }

    @Test
    void theSameRequestManyTimesAtOnceCreatesOneSale() {
        List<Integer> statuses = atOnce(n -> post("once", "{'sku': 'shoe-42', 'price': 1}"));

        assertThat(statuses).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(available()).containsExactly(0, 299);
        assertThat(sql.queryForList("SELECT operator FROM changes WHERE subject = 'once'", String.class))
                .containsExactly("ops");
    }

    @Test
    void salesThatCompeteForAProductShareNoUnit() {
        List<Integer> statuses = atOnce(n -> post(
                "sale-" + n,
                n % 2 == 0
                        ? "{'sku': 'shoe-42', 'price': 1, 'stock': 30}, {'sku': 'shoe-43', 'price': 1, 'stock': 1}"
                        : "{'sku': 'shoe-43', 'price': 1, 'stock': 1}, {'sku': 'shoe-42', 'price': 1, 'stock': 30}"));

        assertThat(statuses).containsExactlyInAnyOrder(201, 201, 201, 409, 409, 409, 409, 409);
        assertThat(available()).containsExactly(10, 296);
    }

    @Test
    void aCallerWithoutTheInternalSecretGetsNothing() {
        assertThat(RestAssured.get("/internal/v1/sales/spring-drop").statusCode())
                .isEqualTo(401);
        assertThat(RestAssured.given()
                        .header(InternalHeaders.SECRET, "wrong")
                        .get("/admin/v1/products")
                        .statusCode())
                .isEqualTo(401);
    }

    private static List<Integer> atOnce(IntFunction<Response> request) {
        List<CompletableFuture<Response>> answers = IntStream.range(0, 8)
                .mapToObj(n -> CompletableFuture.supplyAsync(() -> request.apply(n), task -> new Thread(task).start()))
                .toList();
        return answers.stream().map(answer -> answer.join().statusCode()).toList();
    }

    private static Response post(String id, String items) {
        return operator("{'id': '" + id + "', 'title': 'T', 'currency': 'JPY', 'items': [" + items + "]}")
                .post("/admin/v1/sales");
    }

    private List<Integer> available() {
        return sql.queryForList("SELECT available FROM products ORDER BY sku", Integer.class);
    }
}
