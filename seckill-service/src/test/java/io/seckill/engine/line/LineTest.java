package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.UPDATES;
import static io.seckill.engine.redis.TestRedis.next;
import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.seckill.common.plumbing.Hmac;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.eligibility.TestEligibility;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.sale.RequestedOrder;
import io.seckill.fixture.contracts.TestKafka;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import tools.jackson.databind.node.ObjectNode;

/** Places, turns and tickets. */
class LineTest extends LineFixture {
    @Test
    void theDocumentedDrawOrdersThoseWhoCameEarlyAndLaterOnesFollow() throws IOException {
        List<String> documented = Pattern.compile("\\| \\d \\| `(.+?)` \\| `([0-9a-f]{64})` \\|")
                .matcher(docs())
                .results()
                .map(row -> {
                    assertThat(Hmac.hex(SEED, row.group(1), 32)).isEqualTo(row.group(2));
                    return row.group(1);
                })
                .toList();
        open(TestRedis.FUTURE, 1, 2);
        documented.stream()
                .sorted()
                .forEach(buyer -> assertThat(join(buyer, 1).position()).isNull());
        assertThat(TestRedis.READER.line(sale).block().drawn()).isFalse();

        change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
        join("late-2", 1);
        join("late-1", 1);

        assertThat(docs()).contains(SEED, SaleDefinition.commitmentTo(definition.drawSeed()));
        assertThat(Stream.concat(documented.stream(), Stream.of("late-2", "late-1"))
                        .map(buyer -> ticket(buyer).position()))
                .containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    }

    @Test
    void theFirstWhoseQuantityFitsIsServedAndPositionsCountAllQuantities() {
        open(TestRedis.PAST, 3, 4);
        List.of("a3", "b2", "c3", "d1", "e1").forEach(buyer -> join(buyer, buyer.charAt(1) - '0'));

        assertThat(advance("a3", "b2", "c3", "d1", "e1")).containsExactly("ADMITTED", "1", "2", "ADMITTED", "3");
        line.leave(sale, "a3").block();
        assertThat(advance("b2", "c3", "e1")).containsExactly("ADMITTED", "1", "ADMITTED");
        assertThat(ticket("a3")).isNull();
    }

    @Test
    void aTicketKeepsThePriceOfItsJoinAndKnowsWhetherItWasInTheDraw() {
        open(TestRedis.FUTURE, 1, 2);
        long price = definition.items().get(0).price();
        join("early", 1);
        change(json -> {
            terms(json).put("startsAt", TestRedis.PAST.toString());
            ((ObjectNode) json.at("/items/0")).put("price", price + 1);
        });
        join("late", 1);
        advance();

        assertThat(ticket("early"))
                .extracting(Ticket::priceAtJoin, Ticket::inDraw)
                .containsExactly(price, true);
        assertThat(ticket("late"))
                .extracting(Ticket::priceAtJoin, Ticket::inDraw)
                .containsExactly(price + 1, false);
    }

    @Test
    void aTicketKeepsTheShippingFeeOfItsJoinAlsoThroughARebuild() {
        open(TestRedis.PAST, 1, 1);
        assertThat(join("early", 1).shippingFeeAtJoin()).isZero();
        change(json -> terms(json).put("shippingFee", 25));
        join("late", 1);
        change(json -> terms(json).put("shippingFee", 40));

        assertThat(advance("early", "late")).containsExactly("ADMITTED", "1");
        assertThat(List.of(ticket("early"), ticket("late"), join("late", 1)))
                .map(Ticket::shippingFeeAtJoin)
                .containsExactly(0L, 25L, 25L);
        rebuildAfterWipe("late");
        assertThat(ticket("late").shippingFeeAtJoin()).isEqualTo(25);
    }

    @Test
    void ticketsAreSentAgainOnlyIfARebuildFindsThatTheLedgerLacksSome() {
        open(TestRedis.FUTURE, 1, 1);
        joinAll(700);
        List<TicketChange> all = takeOutbox();

        rebuild(all);
        assertThat(takeOutbox()).isEmpty();
        rebuild(all.subList(0, 699));
        assertThat(takeOutbox())
                .map(TicketChange::id)
                .hasSize(700)
                .contains(all.get(699).id());
    }

    @Test
    void theLineIsBoundedFromTheStartAndAUnitAfterTheSellOutGoesToThoseWhoWaited() {
        open(TestRedis.FUTURE, 1, 1);
        joinAll(2_500);
        change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
        assertThat(refusal("late", 1)).isEqualTo("QUEUE_FULL");
        advance();
        List<String> drawn = IntStream.range(0, 2_500)
                .mapToObj(n -> "b" + n)
                .sorted(Comparator.comparing(buyer -> Hmac.hex(SEED, buyer, 32)))
                .toList();
        String winner = drawn.get(0);
        String loser = drawn.get(1);
        TestBuyer.checkOut(sale, winner, ticket(winner).token(), null);

        UPDATES.markSold(sale, 7, Map.of("a", 1L)).block();
        assertThat(ticket(loser).status()).isEqualTo(Ticket.Status.WAITING);
        UPDATES.markSold(sale, 0, Map.of("a", 1L)).block();
        assertThat(List.of(advance(loser).get(0), refusal("late", 1))).containsOnly("SOLD_OUT");
        assertThat(TestRedis.READER.line(sale).block().waiting()).isZero();

        UPDATES.release(
                        sale,
                        List.of(new NumberedRelease(1, ticket(winner).orderId(), winner, ReservationState.RESTOCKED)))
                .block();
        assertThat(refusal("late", 1)).isEqualTo("QUEUE_FULL");
        assertThat(advance(loser, drawn.get(2), drawn.get(2_499))).containsExactly("ADMITTED", "1", "2498");
    }

    @Test
    void buyersWhoAreBlockedOrOffTheAudienceWhenTheirTurnComesAreSkipped() {
        open(TestRedis.FUTURE, 1, 1);
        joinAll(600);
        change(json -> terms(json)
                .put("startsAt", TestRedis.PAST.toString())
                .put("audience", sale.id())
                .put("queueFactor", 1_000));
        join("member", 1);
        join("bot", 1);
        join("last", 1);
        assertThatThrownBy(this::advance).hasMessageContaining("being loaded");
        TestEligibility.list(sale.id(), "member", "bot", "last");

        assertThat(advance("b0", "b599", "member", "bot")).containsExactly("SKIPPED", "SKIPPED", "ADMITTED", "1");

        assertThat(TestKafka.await(Topics.TICKETS, sale.id() + "/b0", 2).get(1).value())
                .contains("SKIPPED");
        line.leave(sale, "member").block();
        advance();
        assertThat(line.ticket(sale, "bot", BuyerRisk.BLOCKED).block().status()).isEqualTo(Ticket.Status.SKIPPED);
        assertThat(advance("last")).containsExactly("ADMITTED");
    }

    @Test
    void admitPerSecondPacesTheLineAndGivesAnEstimate() {
        open(TestRedis.PAST, 1, 50);
        change(json -> terms(json).put("admitPerSecond", 5));
        IntStream.range(0, 60).forEach(n -> join("b" + n, 1));
        assertThat(ticket("b19").estimatedWaitSeconds()).isEqualTo(4);
        assertThat(ticket("b59").estimatedWaitSeconds()).isNull();
        Instant start = TestRedis.now();

        await().atMost(Duration.ofMinutes(1)).until(() -> advance("b5").get(0).equals("ADMITTED"));

        long admitted = TestRedis.READER.line(sale).block().tokens("a");
        assertThat(admitted)
                .isLessThanOrEqualTo(
                        1 + Duration.between(start, TestRedis.now()).toMillis() / 200);
        change(json -> terms(json).putNull("admitPerSecond"));
        assertThat(advance("b49", "b50")).containsExactly("ADMITTED", "1");
        assertThat(ticket("b59").estimatedWaitSeconds()).isNull();
        line.leave(sale, "b0").block();
        advance();
        // One turn in 100 s.
        TestRedis.REDIS
                .opsForHash()
                .put(
                        TestRedis.keys(sale).sale(),
                        "ranOutAt:a",
                        Long.toString(TestRedis.now().minusSeconds(100).toEpochMilli()));
        assertThat(ticket("b52").estimatedWaitSeconds()).isBetween(200L, 300L);
    }

    @Test
    void aRedisThatHasLostAJoinServesNobodyUntilTheLedgersTicketsAreLoaded() {
        open(TestRedis.PAST, 1, 1);
        List<String> buyers = List.of("holder", "lost", "later");
        join("holder", 1);
        advance();
        String token = ticket("holder").token();
        Instant joinedAt = join("lost", 1).joinedAt();
        join("later", 1);
        TestRedis.REDIS.opsForHash().increment(TestRedis.keys(sale).sale(), "ticketChanges", -1);

        assertThatThrownBy(() -> ticket("lost")).isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(() -> TestRedis.READER.read(sale).block()).isInstanceOf(ShardNotReady.class);

        TestRedis.STORE.delete(sale.first()).block();
        List<TicketChange> stored = buyers.stream()
                .map(buyer -> TestKafka.await(Topics.TICKETS, sale.id() + '/' + buyer, 1)
                        .get(0))
                .map(record -> Json.read(record.value(), TicketChange.class))
                .toList();
        rebuild(stored);
        join("newcomer", 1);

        // The ledger had only the joins, so the holder is admitted again, and first.
        assertThat(advance("holder", "lost", "later", "newcomer")).containsExactly("ADMITTED", "1", "2", "3");
        assertThat(ticket("holder").token()).isEqualTo(token);
        assertThat(ticket("lost").joinedAt()).isEqualTo(joinedAt);
    }

    @Test
    void joinsThatRunTogetherSeeEachOtherInTheirPositionsAndInTheLinesBound() {
        open(TestRedis.PAST, 3, 3);

        List<Long> positions = Flux.range(0, 40)
                .flatMap(n -> line.join(
                                sale,
                                "b" + n,
                                new RequestedOrder("a", 1 + n % 3, null, null, Map.of(), "", List.of(), Map.of()),
                                EligibilityResult.GRANTED)
                        .map(Ticket::position)
                        .onErrorComplete(failure -> failure instanceof ProblemException refused
                                && refused.problem().code() == Code.QUEUE_FULL))
                .collectSortedList()
                .block();

        assertThat(positions).isEqualTo(LongStream.rangeClosed(1, 30).boxed().toList());
    }

    @Test
    void aLineIsEmptyOnlyWhileNobodyWaitsOrHoldsAToken() {
        open(TestRedis.FUTURE, 1, 1);
        Supplier<AdvanceScript.Next> next = () ->
                new AdvanceScript(List.of()).run(TestRedis.STORE, sale).block().next();
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.EMPTY);

        join("alice", 1);
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.DONE);
        change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
        advance();
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.DONE);

        TestBuyer.checkOut(sale, "alice", ticket("alice").token(), null);
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.EMPTY);
        join("bob", 1);
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.DONE);
        UPDATES.markSold(sale, 0, Map.of("a", 1L)).block();
        assertThat(next.get()).isEqualTo(AdvanceScript.Next.EMPTY);
    }
}
