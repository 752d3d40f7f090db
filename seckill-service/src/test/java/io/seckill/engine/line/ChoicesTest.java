package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.UPDATES;
import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.sale.Entry;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.raffle.RankScript;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.redis.TestTickets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** What the model leaves out: refusals, selling out, prices, and what a Redis can lose. */
class ChoicesTest extends LineFixture {
    private static final String A_ELSE_B = "{'sku': 'a', 'alternatives': ['b']}";

    @Test
    void aRepeatMustNameTheSameChoicesAndEachMustBeAnotherItem() {
        open(TestRedis.FUTURE, 1, 1, 1, 1);
        join("ann", "{'sku': 'a', 'alternatives': ['b', 'c']}");

        assertThat(join("ann", "{'sku': 'a', 'alternatives': ['b', 'c']}").alternatives())
                .containsExactly("b", "c");
        Map.of(
                        "['c', 'b']", "Leave the line first",
                        "[]", "Leave the line first",
                        "['a']", "repeats the choice 'a'",
                        "['b', 'b']", "repeats the choice 'b'",
                        "['z']", "'z'",
                        "['b,c']", "must be SKUs",
                        "['b', 'c', 'd', 'e', 'f', 'g']", "1 to 5")
                .forEach((others, why) -> assertThatThrownBy(
                                () -> join("ann", "{'sku': 'a', 'alternatives': " + others + "}"))
                        .hasMessageContaining(why));
    }

    @Test
    void aTicketIsSoldOutOnlyWithItsLastChoiceAndOneOpenChoiceLetsABuyerJoin() {
        open(TestRedis.PAST, 1, 1, 1);
        for (String sku : List.of("a", "b")) {
            join(sku, "{'sku': '" + sku + "'}");
            advance();
            TestBuyer.checkOut(sale, sku, ticket(sku).token(), null);
        }
        join("early", "{'sku': 'b'}");
        join("ann", A_ELSE_B);

        UPDATES.markSold(sale, 0, Map.of("a", 1L)).block();
        assertThat(ticket("ann"))
                .extracting(Ticket::position, Ticket::positions)
                .containsExactly(1L, Map.of("b", 2L));
        assertThat(join("late", A_ELSE_B).status()).isEqualTo(Ticket.Status.WAITING);

        UPDATES.markSold(sale, 0, Map.of("a", 1L, "b", 1L)).block();
        assertThat(ticket("ann").status()).isEqualTo(Ticket.Status.SOLD_OUT);
        assertThatThrownBy(() -> join("last", A_ELSE_B)).hasMessageContaining("sold out");
    }

    @Test
    void aLimitThatIsLoweredCostsOnlyThatChoice() {
        open(TestRedis.PAST, 2, 2, 2);
        join("holder", "{'sku': 'a', 'quantity': 2}");
        join("ann", "{'sku': 'a', 'alternatives': ['b'], 'quantity': 2}");
        change(json -> ((ObjectNode) json.at("/items/1")).put("limitPerBuyer", 1));

        assertThat(advance("holder", "ann")).containsExactly("ADMITTED", "1");
        assertThatThrownBy(() -> join("bob", "{'sku': 'a', 'alternatives': ['b'], 'quantity': 2}"))
                .hasMessageContaining("item's limit");
        line.leave(sale, "holder").block();
        assertThat(advance("ann")).containsExactly("ADMITTED");
        assertThat(ticket("ann").sku()).isEqualTo("a");
        assertThat(TestRedis.READER.line(sale).block().queued()).isZero();
    }

    @Test
    void aTokenFromALostAdmissionBuysNoOtherChoice() {
        open(TestRedis.PAST, 1, 1, 1);
        join("holder", "{'sku': 'a'}");
        join("ann", A_ELSE_B);
        TicketChange asJoined = TestTickets.stored(sale, "ann");
        advance();
        String forB = ticket("ann").token();

        TestRedis.STORE.delete(sale.first()).block();
        rebuild(List.of(asJoined));
        advance();

        assertThat(TestBuyer.checkOut(sale, "ann", forB, null)).isEqualTo("TOKEN_EXPIRED");
        assertThat(TestBuyer.purchase(
                                sale, "ann", "k", "{'token': '" + ticket("ann").token() + "'}")
                        .sku())
                .isEqualTo("a");
    }

    @Test
    void aRafflesWinnerPaysTheEntrysPriceOfTheChoiceThatTheyGetAlsoIfOnlyThePurchaseIsKept() {
        open(TestRedis.FUTURE, 1, 0, 1);
        makeItARaffle();
        change(json -> prices(json, 100, 300));
        String wish = "{'sku': 'a', 'alternatives': ['b'], 'expectedAmount': 100, 'expectedAmounts': {%s}}";
        assertThatThrownBy(() -> join("ann", wish.formatted("'b': 200"))).hasMessageContaining("the amount due 300");
        assertThatThrownBy(() -> join("ann", wish.formatted("'a': 100"))).hasMessageContaining("'expectedAmounts.a'");
        String entryId = join("ann", wish.formatted("'b': 300")).entryId();
        TicketChange asEntered = TestTickets.stored(sale, "ann");
        change(json -> {
            prices(json, 100, 900);
            terms(json).put("startsAt", TestRedis.PAST.toString());
        });

        new RankScript(0, List.of(new Entry(entryId, "a|b", 1, 1)))
                .run(TestRedis.STORE, sale)
                .block();
        advance();

        Purchase won = takePurchases().get(0);
        assertThat(won).extracting(Purchase::sku, Purchase::unitPrice).containsExactly("b", 300L);
        TestRedis.STORE.delete(sale.first()).block();
        rebuild(
                List.of(asEntered),
                TestRedis.untouched(definition),
                List.of(new Reservation(
                        won.orderId(), "ann", "b", 1, 300, ReservationState.HELD, won.createdAt(), null, null)));
        assertThat(ticket("ann"))
                .extracting(Ticket::status, Ticket::sku, Ticket::priceAtJoin)
                .containsExactly(Ticket.Status.USED, "b", 300L);
    }

    private static void prices(ObjectNode sale, long ofA, long ofB) {
        ((ObjectNode) sale.at("/items/0")).put("price", ofA);
        ((ObjectNode) sale.at("/items/1")).put("price", ofB);
    }
}
