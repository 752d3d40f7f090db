package io.seckill.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Correcting products, through the gateway. The forms of a file are in stock-service's own tests. */
class ProductsIT {
    private final Api api = Stack.get().api;
    private final String sku = "p" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void aFileIsTakenWholeOrNotAtAllAndNeverChangesStock() {
        api.change("/products", "{'sku': '%s-old', 'name': 'Lamp', 'listPrice': 200, 'stock': 5}".formatted(sku));
        String file = "sku;name;listPrice;currency;stock\n%1$s-old;Lampe;98,00 €;EUR;7\n%1$s-new;灯;9.800;JPY;3\n"
                .formatted(sku);

        Answer refusal = api.put("/products", file + sku + "-bad;Bulb;cheap;EUR;1\n");
        assertThat(refusal.text("detail")).contains("Line 4", "cheap");
        assertThat(api.put("/products?dryRun=true", file)
                        .json()
                        .at("/changes/0/after/listPrice")
                        .asInt())
                .isEqualTo(9_800);
        assertThat(api.asOperator("/products/" + sku + "-new").status()).isEqualTo(404);
        assertThat(api.asOperator("/products/" + sku + "-old").text("name")).isEqualTo("Lamp");

        assertThat(api.put("/products", file).json()).hasToString("{\"created\":1,\"updated\":1,\"unchanged\":0}");
        assertThat(api.put("/products", file).text("unchanged")).isEqualTo("2");
        assertThat(api.asOperator("/products/" + sku + "-old").json().toString())
                .contains("Lampe", "\"listPrice\":9800", "EUR", "\"stock\":5");
        assertThat(api.asOperator("/products/" + sku + "-new").json().toString())
                .contains("灯", "\"listPrice\":9800", "JPY", "\"stock\":3");
    }

    @Test
    void aShopsExportLoadsAndItsRowsWithoutASkuAreNamed() {
        String file = """
                Handle,Title,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price
                tee,Tee,S,%1$s-s,5,20.00
                tee,,M,%1$s-m,7,20.00
                tee,,,,,
                """.formatted(sku);

        assertThat(api.put("/products?currency=USD", file).json().toString())
                .contains("\"created\":2", "[{\"line\":4,\"text\":\"Tee\",\"reason\":\"NO_SKU\"}]");
        assertThat(api.asOperator("/products/" + sku + "-m").json().toString())
                .contains("Tee - M", "\"listPrice\":2000", "\"stock\":7");
    }

    @Test
    void aShopsExportAsksAboutAnEmptyStockAndLosesOnlyItsUnfitRows() {
        api.change("/products", "{'sku': '%s-old', 'name': 'Lamp', 'listPrice': 200, 'stock': 5}".formatted(sku));
        String file = """
                SKU,Name,Stock,Regular price
                %1$s-net,Net,1,16.6667
                %1$s-old,,,3
                %1$s-new,,1,3
                %1$s-cap,Cap,,9
                """.formatted(sku);

        assertThat(api.put("/products?currency=EUR", file).json().toString())
                .contains("\"line\":5", "\"option\":\"stock\"");
        assertThat(api.put("/products?currency=EUR&stock=4&dryRun=true", file).text("withoutStock"))
                .isEqualTo("1");
        Answer answer = api.put("/products?currency=EUR&stock=4", file);

        assertThat(answer.json().findValuesAsText("reason")).containsExactly("INVALID_PRICE", "NO_NAME");
        assertThat(api.asOperator("/products/" + sku + "-net").status()).isEqualTo(404);
        assertThat(api.asOperator("/products/" + sku + "-old").json().toString())
                .contains("Lamp", "\"listPrice\":300", "\"stock\":5");
        assertThat(api.asOperator("/products/" + sku + "-cap").text("stock")).isEqualTo("4");
    }

    /** The last column is the option that the refusal names, or else the list price, the currency and the stock. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Title,SKU,Price,Inventory quantity | Tee,%s,20.00,50     | currency=USD                  | 2000 USD 50
            Type,SKU,Name,Stock,Regular price  | simple,%s,Tee,5,20  | currency=USD                  | 2000 USD 5
            sku,name,price,On shelf            | %s,Tee,20,50        | currency=USD                  | stock
            sku,name,price,On shelf            | %s,Tee,20,50        | currency=USD&stockColumn=4    | 2000 USD 50
            sku,name,price,quantity            | %s,Tee,20,100.000   | currency=USD                  | decimal
            sku,name,Price (cents),stock       | %s,Tee,1999,5       | currency=USD                  | priceUnit
            sku,name,Price (cents),stock       | %s,Tee,1999,5       | currency=USD&priceUnit=minor  | 1999 USD 5
            sku,name,price,stock               | %s,Tee,1200元,5     | currency=TWD                  | 120000 TWD 5
            """)
    void aValueIsAsTheFileOrTheUploaderSaysOrIsAskedAbout(String header, String row, String query, String outcome) {
        Answer answer = api.put("/products?dryRun=true&" + query, header + "\n" + row.formatted(sku));

        assertThat(
                        answer.status() == 200
                                ? Stream.of("after/listPrice", "after/currency", "stock")
                                        .map(value -> answer.json()
                                                .at("/changes/0/" + value)
                                                .asText())
                                        .collect(joining(" "))
                                : answer.text("option"))
                .isEqualTo(outcome);
    }

    @Test
    void anOpenSaleShowsACorrectionAndNoListPriceOfAnotherCurrency() {
        String sale = api.sale("", 1);

        api.patch("/products/" + sale + "-0", "{'name': 'Boot', 'listPrice': 9800, 'currency': 'CNY'}");
        awaitItem(sale, "Boot", 9_800);
        api.patch("/products/" + sale + "-0", "{'currency': 'USD'}");
        awaitItem(sale, "Boot", 0);

        assertThat(api.patch("/products/" + sale + "-0", "{'stock': 9}").text("detail"))
                .contains("adjustment");
        api.close(sale);
        assertThat(api.delete("/products/" + sale + "-0").word()).isEqualTo("CONFLICT");
    }

    @Test
    void aProductThatNoSaleHadIsDeletedAndTheChangesSayByWhom() {
        api.change("/products", "{'sku': '%s', 'name': 'Lamp', 'listPrice': 200, 'stock': 5}".formatted(sku));

        assertThat(api.delete("/products/" + sku + "?reason=a%20typo").status()).isEqualTo(204);

        assertThat(api.asOperator("/products/" + sku).status()).isEqualTo(404);
        assertThat(api.asOperator("/changes?newestFirst=true&subject=" + sku)
                        .json()
                        .at("/items/0")
                        .toString())
                .contains("product.deleted", "local", "a typo");
    }

    private void awaitItem(String sale, String name, long listPrice) {
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(api.asAnyone("/api/v1/sales/" + sale)
                                .json()
                                .at("/items/0")
                                .toString())
                        .contains("\"" + name + "\"", "\"listPrice\":" + listPrice + ","));
    }
}
