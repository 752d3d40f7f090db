package io.seckill.stock.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.stock.StockTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaleCountriesTest extends StockTest {
    @Test
    void aSaleKeepsItsCountriesInOneOrderAndTellsSeckillService() {
        assertThat(countries(post("['XK', 'DE', 'AT', 'DE']"))).containsExactly("AT", "DE", "XK");

        assertThat(post("['AT', 'DE', 'XK']").statusCode()).isEqualTo(200);
        assertThat(post("['AT']").statusCode()).isEqualTo(409);
        assertThat(operator("").get("/internal/v1/sales/abroad").jsonPath().getList("terms.countries"))
                .containsExactly("AT", "DE", "XK");
        assertThat(countries(operator("").get("/admin/v1/sales/spring-drop"))).isNull();
    }

    @Test
    void theyAreFixedFromTheStartOn() {
        post("['DE', 'AT']");

        assertThat(edit("{'countries': ['DE']}").statusCode()).isEqualTo(409);
        assertThat(edit("{'countries': null}").statusCode()).isEqualTo(409);
        assertThat(countries(edit("{'title': 'Other', 'countries': ['AT', 'DE']}")))
                .containsExactly("AT", "DE");
        assertThat(countries(edit("{'title': 'Third'}"))).containsExactly("AT", "DE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "'DE'", "['de']", "['DE', 'UK']", "['DEU']", "['DE,AT']", "[null]", "[49]"})
    void anythingButAListOfCodesIsRefused(String countries) {
        Response answer = post(countries);

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.jsonPath().getString("field")).isEqualTo("countries");
    }

    private static Response post(String countries) {
        return operator("{'id': 'abroad', 'title': 'T', 'currency': 'EUR', 'countries': " + countries
                        + ", 'items': [{'sku': 'shoe-42', 'price': 100}]}")
                .post("/admin/v1/sales");
    }

    private static Response edit(String json) {
        return operator(json).patch("/admin/v1/sales/abroad");
    }

    private static List<String> countries(Response sale) {
        assertThat(sale.statusCode()).as(sale.asString()).isBetween(200, 201);
        return sale.jsonPath().get("countries");
    }
}
