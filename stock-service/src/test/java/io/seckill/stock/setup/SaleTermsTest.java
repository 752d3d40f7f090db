package io.seckill.stock.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.common.wire.Json;
import io.seckill.stock.StockTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class SaleTermsTest extends StockTest {
    @Test
    void aSaleIsShownWithEveryTermAndNoSecret() {
        post("'mode': 'RAFFLE', 'startsAt': '2999-01-02T08:00:00+08:00', 'entriesOpenAt': '2999-01-01T00:00:00.5Z',"
                + " 'personClaim': 'email'");

        ObjectNode shown = Json.read(operator("").get("/admin/v1/sales/new").asString(), ObjectNode.class);

        assertThat(shown.remove("drawCommitment").asString()).matches("[0-9a-f]{64}");
        assertThat(shown.remove("createdAt").asString()).endsWith("Z");
        assertThat(shown).isEqualTo(Json.read("""
                {"id": "new", "title": "T", "imageUrl": null, "mode": "RAFFLE", "currency": "EUR", "state": "SCHEDULED",
                 "startsAt": "2999-01-02T00:00:00Z", "endsAt": null, "entriesOpenAt": "2999-01-01T00:00:00.500Z",
                 "limitPerBuyer": 1, "abandonLimit": 3, "paymentSeconds": 86400, "graceSeconds": 30, "tokenSeconds": 120,
                 "queueFactor": 10, "admitPerSecond": null, "shippingFee": 0, "needsAddress": false, "countries": null,
                 "shards": 1, "challenge": "NEVER", "audience": null, "test": false, "description": null, "notice": null,
                 "campaignId": null, "personClaim": "email", "unsoldTo": null, "beacon": {"source": "DRAND"},
                 "weightClaim": null, "generation": 0,
                 "items": [{"sku": "shoe-42", "name": "Shoe 42", "price": 1, "listPrice": 159900, "stock": 1, "remaining": 1,
                            "limitPerBuyer": null, "description": null, "imageUrl": null, "ownListPrice": null, "label": null}]}""", ObjectNode.class));
    }

    @Test
    void aProductsListPriceIsShownOnlyInItsOwnCurrency() {
        post("'shards': 1");
        operator("{'currency': 'CNY'}")
                .patch("/admin/v1/products/shoe-42")
                .then()
                .statusCode(200);

        assertThat(Stream.of("spring-drop", "new").map(id -> operator("").get("/admin/v1/sales/" + id)))
                .map(sale -> sale.jsonPath().getInt("items[0].listPrice"))
                .containsExactly(159900, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INSTANT | 'startsAt': '2021-01-01T00:00:00Z'                  | 200 |
            QUEUE   | 'startsAt': '2021-01-01T00:00:00Z'                  | 409 | The draw has taken place
            QUEUE   | 'audience': 'members', 'admitPerSecond': 5          | 200 |
            RAFFLE  | 'audience': 'members'                               | 409 | its audience cannot
            RAFFLE  | 'entriesOpenAt': '2018-01-01T00:00:00Z'             | 409 | their opening cannot
            RAFFLE  | 'entriesOpenAt': null, 'title': null                | 200 |
            RAFFLE  | 'paymentSeconds': 9, 'limitPerBuyer': 1             | 200 |
            INSTANT | 'tokenSeconds': 9                                   | 409 | only its texts
            INSTANT | 'items': [{'sku': 'shoe-42', 'limitPerBuyer': 1}]   | 409 | an item's limit
            INSTANT | 'items': [{'sku': 'shoe-42'}]                       | 400 | 'items[0].price' is required
            INSTANT | 'admitPerSecond': 5                                 | 400 | with a waiting line
            QUEUE   | 'entriesOpenAt': '2018-01-01T00:00:00Z'             | 400 | whose mode is RAFFLE
            RAFFLE  | 'weightClaim': null                                 | 400 | is fixed when
            INSTANT | 'challenge': 'never'                                | 400 | one of NEVER, ALWAYS, RISKY
            """)
    void whatMayChangeAfterTheStartDependsOnTheMode(String mode, String edit, int status, String detail) {
        sql.update("REPLACE INTO lists (name, version, size) VALUES ('members', 1, 0)");
        post("'mode': '" + mode + "', 'startsAt': '2020-01-01T00:00:00Z'"
                + (mode.equals("RAFFLE") ? ", 'entriesOpenAt': '2019-01-01T00:00:00Z'" : ""));

        Response answer = operator("{" + edit + "}").patch("/admin/v1/sales/new");

        sql.update("DELETE FROM lists WHERE name = 'members'");
        assertThat(answer.statusCode()).as(answer.asString()).isEqualTo(status);
        if (detail != null) {
            assertThat(answer.jsonPath().getString("detail")).contains(detail);
        }
    }

    private static void post(String terms) {
        create(
                "sales",
                "{'id': 'new', 'title': 'T', 'currency': 'EUR', 'items': [{'sku': 'shoe-42', 'price': 1, 'stock': 1}], "
                        + terms + "}");
    }
}
