package io.seckill.stock.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.StockTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SaleEditsTest extends StockTest {
    @Test
    void anEditOverNewerValuesChangesNothingAndNamesBothOfEach() {
        edit("{'title': 'Theirs', 'endsAt': null, 'imageUrl': '/a.png', 'items': [{'sku': 'shoe-42', 'price': 5}]}");

        Response answer = edit("""
                {'title': 'Mine', 'imageUrl': '/b.png', 'endsAt': '2998-01-01T00:00:00Z', 'challenge': 'ALWAYS',
                 'items': [{'sku': 'shoe-42', 'price': 7}, {'sku': 'shoe-43', 'price': 7}],
                 'expected': {'title': 'Spring drop', 'imageUrl': null, 'endsAt': '2999-03-01T11:00:00+08:00',
                              'challenge': 'NEVER',
                              'items': [{'sku': 'shoe-42', 'price': 129900}, {'sku': 'shoe-43', 'price': 129900}]}}""");

        assertThat(answer.statusCode()).isEqualTo(409);
        assertThat(answer.jsonPath().getString("code")).isEqualTo("CONFLICT");
        assertThat(json(answer.asString()).get("conflicts")).containsExactlyInAnyOrderElementsOf(json("""
                [{"field": "title", "expected": "Spring drop", "current": "Theirs"},
                 {"field": "imageUrl", "expected": null, "current": "/a.png"},
                 {"field": "endsAt", "expected": "2999-03-01T03:00:00Z", "current": null},
                 {"field": "price", "sku": "shoe-42", "expected": 129900, "current": 5}]"""));
        assertThat(Json.read(sql.queryForObject("SELECT terms FROM sales", String.class), SaleTerms.class))
                .extracting(SaleTerms::title, SaleTerms::challenge)
                .containsExactly("Theirs", SaleTerms.Challenge.NEVER);
        assertThat(sql.queryForList("SELECT price FROM sale_items ORDER BY sku", Long.class))
                .containsExactly(5L, 129900L);
        assertThat(editsInTheTimeline()).isEqualTo(1);
    }

    @Test
    void anEditIsSafeToRepeatAndLeavesOtherFieldsToOthers() {
        edit("{'imageUrl': '/theirs.png'}");
        String body = """
                {'title': 'Mine', 'endsAt': null, 'items': [{'sku': 'shoe-42', 'price': 7}],
                 'expected': {'title': 'Spring drop', 'endsAt': '2999-03-01T03:00:00Z',
                              'items': [{'sku': 'shoe-42', 'price': 129900}]}}""";

        assertThat(edit(body).statusCode()).isEqualTo(200);
        Response repeat = edit(body);

        assertThat(repeat.statusCode()).isEqualTo(200);
        assertThat(repeat.jsonPath().getString("title")).isEqualTo("Mine");
        assertThat(repeat.jsonPath().getString("imageUrl")).isEqualTo("/theirs.png");
        assertThat(editsInTheTimeline()).isEqualTo(2);
    }

    @Test
    void aFieldThatIsExpectedAndNotSetMustHoldToo() {
        Response answer = edit("""
                {'title': 'Mine', 'expected': {'limitPerBuyer': 2, 'audience': 'members',
                                               'items': [{'sku': 'shoe-43', 'price': 1}]}}""");

        assertThat(answer.jsonPath().getList("conflicts.field", String.class))
                .containsExactlyInAnyOrder("limitPerBuyer", "audience", "price");
    }

    @Test
    void ofManyEditsAtOnceThatSawTheSameValueOneIsSaved() {
        List<CompletableFuture<Response>> answers = IntStream.range(0, 8)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> edit("{'title': 'Title " + n + "', 'expected': {'title': 'Spring drop'}}"),
                        task -> new Thread(task).start()))
                .toList();

        assertThat(answers.stream().map(answer -> answer.join().statusCode()))
                .containsOnlyOnce(200)
                .containsOnly(200, 409);
        assertThat(editsInTheTimeline()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Spring drop'                   | expected
            {'reason': 'why'}               | expected.reason
            {'startsAt': 'yesterday'}       | expected.startsAt
            {'items': [{'sku': 'shoe-42'}]} | expected.items[0].price
            """)
    void aMalformedExpectationIsRefusedByItsField(String expected, String field) {
        Response answer = edit("{'title': 'Mine', 'expected': " + expected + "}");

        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.jsonPath().getString("field")).isEqualTo(field);
        assertThat(editsInTheTimeline()).isZero();
    }

    private static Response edit(String json) {
        return operator(json).patch("/admin/v1/sales/spring-drop");
    }

    private static JsonNode json(String text) {
        return Json.read(text, JsonNode.class);
    }

    private int editsInTheTimeline() {
        return sql.queryForObject("SELECT COUNT(*) FROM changes WHERE action = 'sale.edited'", Integer.class);
    }
}
