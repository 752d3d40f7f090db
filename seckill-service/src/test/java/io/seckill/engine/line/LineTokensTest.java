package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.terms;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.sale.LineCounts;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.rebuild.GenerationLoad;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

/** What a token allows, and how long. */
class LineTokensTest extends LineFixture {
    @Test
    void aRedisThatIsAheadEndsNoTokenAndACallThatWasHeldUpShortensNone() {
        open(TestRedis.PAST, 1, 2);
        join("alice", 1);
        advance();
        TestRedis.REDIS.opsForHash().increment(lineKey(), "pausedFor", -3_700_000);
        new AdvanceScript(List.of())
                .run(TestRedis.storeOffBy(Duration.ofMinutes(-5)), sale)
                .block();
        TestRedis.REDIS.opsForHash().increment(lineKey(), "pausedFor", 3_700_000);
        assertThat(ticket("alice").status()).isEqualTo(Ticket.Status.ADMITTED);

        join("bob", 1);
        Instant before = TestRedis.now();
        new AdvanceScript(List.of(new AdvanceScript.Checked("bob", false)))
                .run(TestRedis.storeOffBy(Duration.ofSeconds(-20)), sale)
                .block();
        assertThat(ticket("bob").expiresAt()).isAfterOrEqualTo(before.plusSeconds(3_600 - 2));
    }

    @Test
    void aTokenIsOneBuyersAndBuysOneOrder() {
        open(TestRedis.PAST, 2, 5);
        join("alice", 2);
        advance();
        String token = ticket("alice").token();

        assertThat(join("alice", 2).token()).isEqualTo(token);
        assertThat(refusal("alice", 1)).isEqualTo("CONFLICT");
        assertThat(List.of(
                        TestBuyer.checkOut(sale, "bob", token, null),
                        TestBuyer.checkOut(sale, "alice", token.replace("~2~", "~1~"), null),
                        TestBuyer.checkOut(sale, "alice", token, 1)))
                .containsOnly("TOKEN_INVALID");
        assertThat(TestBuyer.word(sale, "alice", "k", 2)).isEqualTo("TOKEN_REQUIRED");
        assertThat(Stream.of(null, 2, 1).map(quantity -> TestBuyer.checkOut(sale, "alice", token, quantity)))
                .containsExactly("ADMITTED", "REPLAY", "KEY_REUSED");
        assertThat(ticket("alice").orderId()).startsWith(sale.id());
        assertThat(refusal("alice", 1)).isEqualTo("LIMIT_REACHED");
        assertThat(TestRedis.READER.line(sale).block().items().get("a")).isEqualTo(new LineCounts.Item(0, 3, 0, 0));
    }

    @Test
    void anUnusedTokenPassesOnAndCountsAsAbandonedOnce() {
        open(TestRedis.PAST, 1, 1);
        join("fickle", 1);
        join("next", 1);
        advance();
        String token = ticket("fickle").token();
        letTokensAge();

        assertThat(TestBuyer.checkOut(sale, "fickle", token, null)).isEqualTo("TOKEN_EXPIRED");
        assertThat(join("fickle", 1).position()).isEqualTo(2);
        assertThat(advance("next", "fickle")).containsExactly("ADMITTED", "1");
        letTokensAge();
        assertThat(advance("next", "fickle")).containsExactly("EXPIRED", "ADMITTED");
        line.leave(sale, "fickle").then(line.leave(sale, "fickle")).block();
        assertThat(refusal("fickle", 1)).isEqualTo("LIMIT_REACHED");
        assertThat(join("next", 1).status()).isEqualTo(Ticket.Status.WAITING);
    }

    @Test
    void aTicketCountsTheTokensThatWereLetGoAndTheLastRefusalNamesTheirLimit() {
        open(TestRedis.PAST, 1, 1);
        assertThat(join("fickle", 1).abandonedTokens()).isZero();
        advance();
        letTokensAge();
        assertThat(ticket("fickle").abandonedTokens()).isEqualTo(1);
        advance();
        assertThat(ticket("fickle").abandonedTokens()).isEqualTo(1);
        assertThat(join("fickle", 1).abandonedTokens()).isEqualTo(1);
        advance();
        letTokensAge();

        assertThat(ticket("fickle").abandonedTokens()).isEqualTo(TestRedis.ABANDON_LIMIT);
        assertThat(catchThrowableOfType(ProblemException.class, () -> join("fickle", 1))
                        .problem()
                        .body())
                .asString(UTF_8)
                .contains("\"abandonLimit\":" + TestRedis.ABANDON_LIMIT);
    }

    @Test
    void aPauseStopsTheTokensClockAndATokenWorksPastTheEndButNotPastTheClosing() {
        open(TestRedis.PAST, 1, 2);
        List.of("a", "b", "c").forEach(buyer -> join(buyer, 1));
        advance();
        change(json -> json.put("phase", "PAUSED"));
        long left = ticket("a").pollAfterMs();
        Instant paused = TestRedis.now();
        await().until(() -> TestRedis.now().isAfter(paused.plusMillis(50)));

        assertThat(ticket("a").pollAfterMs()).isEqualTo(left);
        String first = ticket("a").token();
        String second = ticket("b").token();
        assertThat(TestBuyer.checkOut(sale, "a", first, null)).isEqualTo("PAUSED");
        change(json -> terms(json.put("phase", "RUNNING")).put("endsAt", "2021-01-01T00:00:00Z"));
        assertThat(Long.parseLong((String) TestRedis.REDIS.opsForHash().get(lineKey(), "pausedFor")))
                .isGreaterThanOrEqualTo(50);
        assertThat(TestBuyer.checkOut(sale, "a", first, null)).isEqualTo("ADMITTED");
        assertThat(advance("a", "b", "c")).containsExactly("USED", "ADMITTED", "ENDED");
        change(json -> json.put("phase", "CLOSING"));
        assertThat(List.of(
                        TestBuyer.checkOut(sale, "b", second, null),
                        advance("b").get(0),
                        refusal("d", 1)))
                .containsOnly("ENDED");
    }

    @Test
    void copiesThatAdmitAtOnceGiveEachUnitOnceAndARebuildCountsTheTokens() {
        open(TestRedis.PAST, 1, 700);
        IntStream.range(0, 800).forEach(n -> join("b" + n, 1));
        Flux.range(0, 4).flatMap(copy -> admission.advance(sale)).blockLast();
        assertThat(TestRedis.READER.line(sale).block().items().get("a")).isEqualTo(new LineCounts.Item(100, 0, 700, 0));
        Token spent = Token.read(definition, "b0", ticket("b0").token()).orElseThrow();
        String kept = ticket("b1").token();

        // As after a failover: the ledger has two purchases that this Redis missed, one of them made with b0's token.
        sale = LoadedSale.of(definition, 2);
        GenerationLoad load = new GenerationLoad(TestRedis.STORE, sale);
        load.stamp();
        load.rules(new Snapshot(definition, new Balance(1, 1, 0, 2, 0, 0, Map.of("a", 698L))));
        load.reservations(Stream.of(Ids.orderId(sale.id(), spent.orderHash()), "other")
                .map(id -> new Reservation(id, "b0", "a", 1, 5, ReservationState.HELD, TestRedis.PAST, null, null))
                .toList());
        load.tokens();
        load.tokens();
        load.open();

        assertThat(TestRedis.READER.line(sale).block().items().get("a")).isEqualTo(new LineCounts.Item(101, 0, 698, 0));
        assertThat(advance("b0", "b700")).containsExactly("USED", "2");
        assertThat(ticket("b1").token()).isIn(kept, null);
        assertThat(IntStream.range(0, 700)
                        .mapToObj(n -> ticket("b" + n).position())
                        .filter(Objects::nonNull))
                .containsExactly(1L);
    }
}
