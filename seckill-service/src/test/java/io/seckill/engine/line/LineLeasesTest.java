package io.seckill.engine.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.wire.sale.Lease;
import io.seckill.engine.lease.LeaseLineScript;
import io.seckill.engine.redis.TestRedis;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LineLeasesTest extends LineFixture {
    @Test
    void onlyAFullLineIsRuledOutAndEveryoneWithATicketIsSpared() {
        open(TestRedis.PAST, 1, 1, 1);
        joinAll(9);
        assertThat(lease("").refusals()).isEmpty();
        join("tenth", 1);

        Lease first = lease("");
        Lease rest = lease(first.cursor());

        assertThat(first.refusals()).isEqualTo(Map.of("a", Lease.Refusal.QUEUE_FULL));
        assertThat(List.of(first.buyers().size(), rest.buyers().size())).containsExactly(6, 4);
        assertThat(List.of(first.complete(), rest.complete(), rest.restart())).containsExactly(false, true, false);
        assertThat(rest.buyers()).endsWith(Lease.fingerprint("tenth"));
    }

    @Test
    void aPlaceThatComesFreeIsGivenOnlyOnceTheLeaseIsOver() {
        open(TestRedis.PAST, 1, 1);
        joinAll(10);
        lease("");
        Object closedUntil = TestRedis.REDIS.opsForHash().get(sale.first().sale(), "closedUntil:a");
        line.leave(sale, "b0").block();

        assertThat(lease("").refusals()).isEmpty();
        Ticket late = await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .until(() -> join("late", 1), ticket -> true);
        assertThat(late.joinedAt().toEpochMilli()).isGreaterThan(Long.parseLong((String) closedUntil));
    }

    @Test
    void aRaffleIsRuledOutFromItsStartOn() {
        open(TestRedis.FUTURE, 1, 1);
        makeItARaffle();
        join("ann", 1);
        assertThat(lease("").refusals()).isEmpty();

        start();

        assertThat(lease(""))
                .extracting(Lease::refusals, Lease::buyers)
                .containsExactly(Map.of("a", Lease.Refusal.ENTRY_CLOSED), List.of(Lease.fingerprint("ann")));
    }

    @Test
    void aLineWithoutItsListOfBuyersGetsNoLease() {
        open(TestRedis.PAST, 1, 1);
        joinAll(10);
        TestRedis.REDIS.delete(sale.first().all().get(13));

        assertThat(lease("").refusals()).isEmpty();
    }

    @Test
    void afterAWipeOneWhoLetATokenGoIsStillNoNewcomer() {
        open(TestRedis.PAST, 1, 1);
        join("ann", 1);
        advance();
        letTokensAge();
        assertThat(advance("ann")).containsExactly("EXPIRED");

        rebuildAfterWipe("ann");

        for (int list : List.of(4, 13)) {
            assertThat(TestRedis.REDIS.opsForList().range(sale.first().all().get(list), 0, -1))
                    .containsExactly(Integer.toString(Lease.fingerprint("ann")));
        }
    }

    private Lease lease(String cursor) {
        return new LeaseLineScript(cursor, 6).run(TestRedis.STORE, sale).block();
    }
}
