package io.seckill.rehearsal.load;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.rehearsal.verdict.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PurchaseTest {
    private static final Reply SOLD_OUT = new Reply(409, "{\"code\":\"SOLD_OUT\"}", 0);

    private final Purchase purchase = new Purchase(new Buyer("ann", "Bearer token"));

    @Test
    void anUnknownOutcomeIsAskedAgainUntilItIsAccepted() {
        assertThat(purchase.read(Reply.none("reset"))).isEmpty();
        assertThat(purchase.read(new Reply(429, "", 1))).isEmpty();
        assertThat(purchase.read(order("o1", "PENDING"))).isEmpty();
        assertThat(purchase.read(new Reply(503, "", 1))).isEmpty();
        assertThat(purchase.read(order("o1", "ACCEPTED"))).contains(new Answer.Won("ann", "o1"));
    }

    @Test
    void aRepeatMustNameTheOrderThatWasPending() {
        assertThat(purchase.read(order("o1", "PENDING"))).isEmpty();

        assertThat(purchase.read(order("o2", "ACCEPTED"))).containsInstanceOf(Answer.Unexpected.class);
        assertThat(purchase.read(SOLD_OUT)).containsInstanceOf(Answer.Unexpected.class);
    }

    @Test
    void soldOutIsFinal() {
        assertThat(purchase.read(SOLD_OUT)).contains(new Answer.SoldOut("ann"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            409 | {"code":"LIMIT_REACHED"}
            500 | {"code":"SOLD_OUT"}
            202 | {"status":"ACCEPTED"}
            202 | <html>
            """)
    void anyOtherAnswerIsQuoted(int status, String body) {
        assertThat(purchase.read(new Reply(status, body, 0)))
                .contains(new Answer.Unexpected("ann", status + " " + body));
    }

    private static Reply order(String id, String status) {
        return new Reply(202, "{\"orderId\":\"%s\",\"status\":\"%s\"}".formatted(id, status), 0);
    }
}
