package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nobody owes more than the {@code expectedAmount} that they sent. Each item costs 100 at first. */
class AgreedAmountIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aFeeThatWasRaisedBeforeTheStartIsNotAdoptedUnasked() {
        String sale = api.sale("'startsAt': '2999-01-01T00:00:00Z', 'limitPerBuyer': 2", 2);
        charge(sale, 100, 25);
        api.edit(sale, "{'startsAt': '2020-01-01T00:00:00Z'}");

        assertThat(costIn(api.awaitAnswer(sale, "ann", "{'quantity': 2, 'expectedAmount': 200}", "PRICE_CHANGED")))
                .containsExactly("PRICE_CHANGED", "100", "25", "225");
        assertThat(api.buyPatiently(sale, "ann", "k", "{'quantity': 2, 'expectedAmount': 225, 'expectedPrice': 99}")
                        .word())
                .isEqualTo("PRICE_CHANGED");

        String agreed = "{'quantity': 2, 'expectedAmount': 225}";
        String order = api.buyPatiently(sale, "ann", "k", agreed).orderId();
        assertThat(amountDue(order)).isEqualTo("225");
        charge(sale, 150, 25);
        assertThat(api.buyPatiently(sale, "ann", "k", agreed).orderId()).isEqualTo(order);
    }

    @Test
    void aTokenBuysOnlyForTheAmountThatIsSentWithIt() {
        String sale = api.sale("'mode': 'QUEUE', 'tokenSeconds': 600, 'shippingFee': 25", 1);
        Line line = new Line(api, sale);
        Answer tooEarly = api.patiently(() -> line.joining("ann", "{'metadata': {'from': 'mail'}}"));
        assertThat(tooEarly.status()).isEqualTo(400);
        assertThat(tooEarly.text("detail")).contains("'metadata'", "raffle", "purchase");
        line.join("ann");
        assertThat(line.ticket("ann").text("shippingFeeAtJoin")).isEqualTo("25");

        assertThat(costIn(line.checkOut("ann", ", 'expectedAmount': 100")))
                .containsExactly("PRICE_CHANGED", "100", "25", "125");
        assertThat(amountDue(line.checkOut("ann", ", 'expectedAmount': 125").orderId()))
                .isEqualTo("125");
    }

    @Test
    void aWinnerOwesNoMoreThanAtTheEntryWhicheverWayPriceAndFeeHaveGone() {
        String sale = api.sale(Raffle.RULES + ", 'limitPerBuyer': 2, 'shippingFee': 40", 4);
        Raffle raffle = new Raffle(api, sale);
        assertThat(costIn(raffle.enter("dear-fee", "{'quantity': 2, 'expectedAmount': 200}")))
                .containsExactly("PRICE_CHANGED", "100", "40", "240");
        String agreed = "{'quantity': 2, 'expectedAmount': 240}";
        String entry = raffle.enter("dear-fee", agreed).text("entryId");
        charge(sale, 130, 5);
        assertThat(raffle.enter("dear-price", "{'quantity': 2, 'expectedAmount': 265}")
                        .word())
                .isEqualTo("WAITING");
        charge(sale, 120, 30);
        assertThat(raffle.enter("dear-fee", agreed).text("entryId"))
                .isNotEmpty()
                .isEqualTo(entry);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();

        api.change("/sales/" + sale + "/rebuild", "");
        await().atMost(Stack.PATIENCE)
                .until(() -> api.asOperator("/sales/" + sale)
                                .json()
                                .path("generation")
                                .asInt()
                        > 1);
        raffle.closeEntries();

        assertThat(Stream.of("dear-fee", "dear-price")
                        .map(buyer -> raffle.line().awaitStatus(buyer, "USED").orderId())
                        .map(this::amountDue))
                .containsExactly("230", "245");
    }

    private void charge(String sale, int price, int fee) {
        api.edit(sale, "{'shippingFee': %d, 'items': [{'sku': '%s-0', 'price': %d}]}".formatted(fee, sale, price));
        await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asAnyone("/api/v1/sales/" + sale).json(),
                        page -> page.at("/items/0/price").asInt() == price
                                && page.path("shippingFee").asInt() == fee);
    }

    private String amountDue(String order) {
        return api.awaitOrder(order, "AWAITING_PAYMENT").text("amountDue");
    }

    private static List<String> costIn(Answer refusal) {
        return Stream.of("code", "price", "shippingFee", "amountDue")
                .map(refusal::text)
                .toList();
    }
}
