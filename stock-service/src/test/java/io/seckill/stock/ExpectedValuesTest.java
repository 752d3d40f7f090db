package io.seckill.stock;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Products and campaigns keep the rule of a sale's edit. */
class ExpectedValuesTest extends StockTest {
    @BeforeEach
    void oneCampaign() {
        create("campaigns", "{'id': 'week', 'title': 'Week'}");
    }

    @ParameterizedTest
    @CsvSource({"products/shoe-42, name, Shoe 42", "campaigns/week, title, Week"})
    void ofManyEditsThatSawOneValueOneIsSavedAndMayBeRepeated(String path, String field, String seen) {
        String body = "{'" + field + "': 'Name %d', 'expected': {'" + field + "': '" + seen + "'}}";
        List<CompletableFuture<Response>> sent = IntStream.range(0, 6)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> edit(path, body.formatted(n)), task -> new Thread(task).start()))
                .toList();

        List<Integer> statuses =
                sent.stream().map(answer -> answer.join().statusCode()).toList();
        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 409);
        int winner = statuses.indexOf(200);
        assertThat(sent.get(statuses.indexOf(409)).join().jsonPath().getMap("conflicts[0]"))
                .containsEntry("field", field)
                .containsEntry("expected", seen)
                .containsEntry("current", "Name " + winner);
        assertThat(edit(path, body.formatted(winner)).statusCode()).isEqualTo(200);
        assertThat(edit(path, "{'expected': {'stock': 1}}").jsonPath().getString("field"))
                .isEqualTo("expected.stock");
    }

    private static Response edit(String path, String json) {
        return operator(json).patch("/admin/v1/" + path);
    }
}
