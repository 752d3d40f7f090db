package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperatorIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aProductAndASaleAreCreatedOnceAndShareTheStock() {
        String product = "{'sku': 'cap', 'name': '帽子 <b>', 'listPrice': 100000000000, 'stock': 10}";
        String sale =
                "{'id': 'caps', 'title': '春季 😀', 'currency': 'JOD', 'items': [{'sku': 'cap', 'price': 0, 'stock': 4}]}";

        assertThat(Stream.of(product, product, product.replace("10}", "11}"), product.replace("cap", "CAP"))
                        .map(body -> api.asOperator("/products", body).status()))
                .containsExactly(201, 200, 409, 201);
        assertThat(Stream.of(sale, sale, sale.replace("4}", "5}"))
                        .map(body -> api.asOperator("/sales", body).status()))
                .containsExactly(201, 200, 409);
        assertThat(api.asOperator("/sales", sale.replace("caps", "more").replace("4}", "7}"))
                        .word())
                .isEqualTo("NOT_ENOUGH_STOCK");

        assertThat(Stream.of("name", "stock", "available").map(api.asOperator("/products/cap")::text))
                .containsExactly("帽子 <b>", "10", "6");
        assertThat(api.asOperator("/products", product).status()).isEqualTo(200);
        assertThat(Stream.of("title", "mode", "limitPerBuyer", "paymentSeconds", "graceSeconds")
                        .map(api.asOperator("/sales/caps")::text))
                .containsExactly("春季 😀", "INSTANT", "1", "900", "30");
        assertThat(stack.stockDb.queryForList("SELECT operator FROM changes WHERE subject = 'caps'", String.class))
                .containsExactly("local");
        await().atMost(Stack.PATIENCE)
                .until(() ->
                        api.asOperator("/sales/caps").json().get("generation").asInt() > 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'startsAt': '2027-03-01T10:00:00'                        | startsAt' has no offset",
                "'endsAt': '2020-01-01T00:00:00Z'                         | endsAt' must be after the start",
                "'limitPerBuyer': 0                                       | limitPerBuyer",
                "'limit': 1                                               | 'limit' is not a known field",
                "'currency': 'RMB'                                        | ISO 4217",
                "'id': 'a/b'                                              | 'id' must be",
                "'mode': 'QUEUE', 'shards': 2                             | must be 1 in a QUEUE sale",
                "'audience': 'all members'                                | 'audience' must be",
                "'items': []                                              | 'items' must be a list of 1 to 200",
                "'items': [{'sku': 'bulk', 'price': 1.5}]                 | items[0].price",
                "'items': [{'sku': 'bulk', 'price': 100000000001}]        | items[0].price",
                "'items': [{'sku': 'bulk', 'price': 1}]                   | more than 10000000 units",
                "'items': [{'sku': 'bulk', 'price': 1}, {'sku': 'bulk', 'price': 2}] | repeats 'bulk'"
            })
    void aBadSaleIsRefusedWithItsCauseAndTakesNoStock(String field, String cause) {
        api.asOperator("/products", "{'sku': 'bulk', 'name': 'Bulk', 'listPrice': 1, 'stock': 10000001}");
        String others = Stream.of(
                        "'id': 'bad'",
                        "'title': 'Bad'",
                        "'currency': 'CNY'",
                        "'items': [{'sku': 'bulk', 'price': 1, 'stock': 1}]")
                .filter(other -> !field.startsWith(other.substring(0, other.indexOf(':'))))
                .collect(Collectors.joining(","));

        Answer answer = api.asOperator("/sales", "{" + field + "," + others + "}");

        assertThat(answer.word()).isEqualTo("INVALID_REQUEST");
        assertThat(answer.text("detail")).contains(cause);
        assertThat(api.asOperator("/sales/bad").status()).isEqualTo(404);
        assertThat(api.asOperator("/products/bulk").text("available")).isEqualTo("10000001");
    }

    @Test
    void anUnknownProductAndAnOversizedBodyAreRefused() {
        assertThat(api.asOperator(
                                "/sales",
                                "{'id': 'x', 'title': 'X', 'currency': 'CNY', 'items': [{'sku': 'nothing', 'price': 1}]}")
                        .text("detail"))
                .isEqualTo("There is no product 'nothing'.");
        assertThat(api.asOperator("/products", " ".repeat(256 * 1024 + 1)).word())
                .isEqualTo("TOO_LARGE");
    }

    @Test
    void listsArePagedAndThePublicOneHidesTestSales() {
        String real = api.sale("", 1);
        String test = api.sale("'test': true", 1);

        assertThat(ids(cursor -> api.asOperator("/sales?limit=2&cursor=" + cursor), "id"))
                .contains(real, test)
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(ids(cursor -> api.asOperator("/products?limit=3&cursor=" + cursor), "sku"))
                .contains(real + "-0")
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(ids(cursor -> api.asAnyone("/api/v1/sales?limit=2&test=true&cursor=" + cursor), "id"))
                .contains(real, test)
                .doesNotHaveDuplicates();
        assertThat(ids(cursor -> api.asAnyone("/api/v1/sales?limit=2&cursor=" + cursor), "id"))
                .contains(real)
                .doesNotContain(test);
        assertThat(api.asAnyone("/api/v1/sales/" + real).header("Cache-Control"))
                .isEqualTo("public, max-age=1");
        assertThat(api.asAnyone("/api/v1/time").header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void everyKeyMayReadAndOnlyAnOperatorsMayChange() {
        String product = "{'sku': 'forbidden', 'name': 'N', 'listPrice': 1, 'stock': 1}";
        for (String key : List.of(Stack.VIEWER_KEY, Stack.SHOP_KEY)) {
            assertThat(api.send(api.request("/admin/v1/orders", key)).status()).isEqualTo(200);
            assertThat(api.send(api.post("/admin/v1/products", key, product)).word())
                    .isEqualTo("FORBIDDEN");
        }
        assertThat(api.send(api.request("/admin/v1/orders", api.token("buyer"))).word())
                .isEqualTo("UNAUTHENTICATED");
        assertThat(api.asAnyone("/admin/v1/orders").word()).isEqualTo("UNAUTHENTICATED");
        assertThat(api.asOperator("/products/forbidden").status()).isEqualTo(404);
    }

    @Test
    void nothingInternalIsReachableThroughTheGatewayOrWithoutTheSecret() {
        for (String path : List.of(
                "/actuator/prometheus",
                "/internal/v1/sales",
                "/admin/v1/sales/%2E%2E",
                "/api/v1/sales/..%2F..%2F..%2Finternal%2Fv1%2Fsales")) {
            assertThat(Api.fetch(api.url(path)).statusCode()).as(path).isIn(401, 404);
        }
        for (String service : List.of("SECKILL", "STOCK", "ORDER")) {
            assertThat(Api.fetch("http://127.0.0.1:" + stack.launcher.value(service + "_1_PORT") + "/api/v1/sales")
                            .statusCode())
                    .as(service)
                    .isEqualTo(401);
        }
    }

    @Test
    void theOpenApiCheckNoticesAWrongResponse() {
        Map<String, List<String>> json = Map.of("Content-Type", List.of("application/json"));

        assertThat(api.openApi.faults("GET", "/api/v1/time", 200, json, "{\"now\": \"2027-03-01T02:00:00Z\"}"))
                .isEmpty();
        assertThat(api.openApi.faults("GET", "/api/v1/time", 200, json, "{}")).isNotEmpty();
        assertThat(api.openApi.faults(
                        "GET", "/api/v1/time", 200, json, "{\"now\": \"2027-03-01T02:00:00Z\", \"more\": 1}"))
                .isNotEmpty();
        assertThat(api.openApi.faults("GET", "/api/v1/time", 418, json, "{}")).isNotEmpty();
    }

    private static List<String> ids(Function<String, Answer> list, String field) {
        List<String> ids = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = list.apply(cursor).json();
            page.get("items").forEach(item -> ids.add(item.get(field).asText()));
            cursor = page.get("next").textValue();
        }
        return ids;
    }
}
