package io.seckill.rehearsal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.rehearsal.verdict.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JourneyTest {
    private static final Reply SOLD_OUT = new Reply(409, "{\"code\":\"SOLD_OUT\"}", 0);
    private static final String SHA_256_OF_0 = "5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9";
    private final Shelf shelf = new Shelf(Map.of("shoe", 1));

    @Test
    void anUnknownOutcomeIsAskedAgainUntilItIsAccepted() {
        Journey ann = journey(false, false, Buyer.Habit.KEEPS);
        assertThat(List.of(Reply.none("reset"), new Reply(429, "", 1), order("o1", "PENDING"), new Reply(503, "", 1)))
                .map(ann::read)
                .containsOnly(Journey.AGAIN);
        ann.read(order("o1", "ACCEPTED"));
        assertThat(ann.answer()).isEqualTo(new Answer.Won("ann", "o1", "AWAITING_PAYMENT"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PENDING", "ACCEPTED"})
    void aRepeatMustNameTheSameOrder(String first) {
        for (Reply second : List.of(order("o2", "ACCEPTED"), SOLD_OUT)) {
            Journey ann = journey(false, true, Buyer.Habit.KEEPS);
            ann.read(order("o1", first));
            assertThat(ann.answer()).isNull();
            ann.read(second);
            assertThat(ann.answer()).isInstanceOf(Answer.Unexpected.class);
        }
    }

    @Test
    void aWaitingBuyerPollsAsToldBuysWithTheTokenAndPays() {
        Journey ann = journey(true, false, Buyer.Habit.PAYS);
        Reply waiting = new Reply(200, "{\"status\":\"WAITING\",\"pollAfterMs\":700}", 0);
        assertThat(ann.read(waiting)).isEqualTo(700);
        ann.read(new Reply(200, "{\"status\":\"ADMITTED\",\"token\":\"t\"}", 0));
        assertThat(ann.request().json()).isEqualTo("{\"token\":\"t\"}");
        ann.read(order("o1", "ACCEPTED"));
        assertThat(ann.request().path()).endsWith("o1/test-payment");
        ann.read(new Reply(200, "{\"status\":\"PAID\"}", 0));
        assertThat(ann.answer()).isEqualTo(new Answer.Won("ann", "o1", "PAID"));

        Journey late = journey(true, false, Buyer.Habit.KEEPS);
        late.read(waiting);
        assertThat(late.answer()).isInstanceOf(Answer.SoldOut.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            409 | {"code":"LIMIT_REACHED"}
            500 | {"code":"SOLD_OUT"}
            202 | {"status":"ACCEPTED"}
            202 | <html>
            """)
    void anyOtherAnswerIsQuoted(int status, String body) {
        Journey ann = journey(false, false, Buyer.Habit.KEEPS);
        ann.read(new Reply(status, body, 0));
        assertThat(ann.answer()).isEqualTo(new Answer.Unexpected("ann", status + " " + body));
    }

    /** The JavaScript client's own tests hold it to the same file. */
    @Test
    void aVisitorMakesTheCallsOfTheClient() throws IOException {
        Journey ann = new Journey(
                new Buyer("ann", "token", List.of("shoe"), null, false, Buyer.Habit.PAYS),
                new Journey.Shop("drop", true, true, shelf, Duration.ofDays(1)));
        List<String> calls = new ArrayList<>();
        while (ann.answer() == null) {
            Journey.Request request = ann.request();
            List<String> words = new ArrayList<>(
                    List.of(request.method().name(), request.path().replace("/api/v1", "")));
            words.addAll(request.headers().keySet());
            words.addAll(Journey.parse(request.json()).propertyNames());
            calls.add(String.join(" ", words));
            ann.read(
                    switch (ann.step()) {
                        case TICKET -> new Reply(404, "", 0);
                        case CHALLENGE -> new Reply(200, "{\"salt\":\"\",\"challenge\":\"" + SHA_256_OF_0 + "\"}", 0);
                        case JOIN -> new Reply(200, "{\"status\":\"WAITING\"}", 0);
                        case POLL -> new Reply(200, "{\"status\":\"ADMITTED\",\"shippingFeeAtJoin\":0}", 0);
                        case BUY -> order("o0", "ACCEPTED");
                        default -> new Reply(200, "{\"status\":\"PAID\"}", 0);
                    });
        }

        assertThat(calls).isEqualTo(Files.readAllLines(Path.of("src/test/resources/visitor-calls.txt")));
        assertThat(ann.answer()).isEqualTo(new Answer.Won("ann", "o0", "PAID"));
    }

    @Test
    void aWatcherOfThePageIsWokenOnceWhenAnyChoicesFrontHasPassedThem() {
        PageWatchers<String> watchers = new PageWatchers<>();
        watchers.add("ann", List.of("a", "b"), "10");
        watchers.add("bob", List.of("b"), "11");
        watchers.add("cy", List.of("a"), "12");
        String page = "{'items': [{'sku': 'a', 'line': [{'front': '12'}]}, {'sku': 'b', 'line': [{'front': '11'}]}]}";

        assertThat(watchers.passedOn(Journey.parse(page.replace('\'', '"')))).containsExactly("ann");
    }

    private Journey journey(boolean line, boolean repeats, Buyer.Habit habit) {
        return new Journey(
                new Buyer("ann", "token", List.of("shoe"), null, repeats, habit),
                new Journey.Shop("sale", line, false, shelf, Duration.ofDays(1)));
    }

    private static Reply order(String id, String status) {
        return new Reply(202, "{\"orderId\":\"%s\",\"status\":\"%s\"}".formatted(id, status), 0);
    }
}
