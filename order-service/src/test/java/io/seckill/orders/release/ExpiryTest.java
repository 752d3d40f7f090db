package io.seckill.orders.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.common.plumbing.sql.DatabaseWrites;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.orders.OrderTest;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.config.AutowireCapableBeanFactory;

class ExpiryTest extends OrderTest {
    private static final Instant AFTER_THE_GRACE = Instant.parse("2999-01-01T00:00:00Z");

    @Autowired
    Expiry expiry;

    @Test
    void aPaymentReportedAfterPayByButWithinTheGracePays() {
        String order = awaitingPayment();

        assertThat(expiry.expireBatch(AFTER_THE_GRACE.minusMillis(1))).isZero();
        assertThat(pay(order, "p", 100).jsonPath().getString("outcome")).isEqualTo("APPLIED");
        assertThat(expiry.expireBatch(AFTER_THE_GRACE)).isZero();
    }

    @Test
    void afterAnOutageTheShopsRetriesComeBeforeTheExpiry(
            @Autowired AutowireCapableBeanFactory beans, @Autowired DatabaseWrites writes) {
        Expiry copy = (Expiry) beans.autowire(Expiry.class, AutowireCapableBeanFactory.AUTOWIRE_CONSTRUCTOR, false);
        String paid = awaitingPayment();
        String unpaid = awaitingPayment();
        assertThat(copy.step(AFTER_THE_GRACE.minusSeconds(61))).isZero();
        sql.execute(
                "CREATE TRIGGER disk_full BEFORE INSERT ON payments FOR EACH ROW SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1114");
        try {
            assertThat(pay(paid, "p", 100).statusCode()).isEqualTo(503);
            assertThat(copy.step(AFTER_THE_GRACE.minusSeconds(60))).isZero();
        } finally {
            sql.execute("DROP TRIGGER disk_full");
        }
        await().atMost(PATIENCE).until(writes::areTaken);

        assertThat(Stream.of(-1, 28).map(second -> copy.step(AFTER_THE_GRACE.plusSeconds(second))))
                .containsOnly(0);
        assertThat(pay(paid, "p", 100).jsonPath().getString("outcome")).isEqualTo("APPLIED");
        assertThat(copy.step(AFTER_THE_GRACE.plusSeconds(29))).isOne();
        assertThat(eventTypes(unpaid)).containsExactly("order.expired");
    }

    @Test
    void twoCancelsThatRaceTheExpiryLetTheUnitsGoOnce() {
        for (int round = 0; round < 20; round++) {
            String order = awaitingPayment();

            List<Integer> results = atOnce(
                    3,
                    n -> n == 2
                            ? expiry.expireBatch(AFTER_THE_GRACE)
                            : cancel(order).statusCode());

            assertThat(results).isIn(List.of(200, 200, 0), List.of(409, 409, 1));
            assertThat(eventTypes(order)).containsExactly(results.get(2) == 0 ? "order.cancelled" : "order.expired");
        }
    }

    @Test
    void anOrderOutlastsItsTimeUntilTheShopsCheckoutIsOver() {
        String order = dueInAMinute();
        Instant end =
                Instant.parse(checkOutAtTheShop(order, "cart", 600).jsonPath().getString("checkout.expiresAt"));

        assertThat(expiry.expireBatch(end.minusMillis(1))).isZero();
        assertThat(expiry.expireBatch(end)).isOne();
    }

    @Test
    void theSecondLookSeesACheckoutThatTheFirstHasMissed(@Autowired ReleaseMapper rows) {
        String order = dueInAMinute();
        Instant overdue = Instant.now().plusSeconds(120);
        Literal shop = Literal.list(List.of("shop"));
        Literal seen = Literal.list(rows.lockOverdue(overdue, shop, 10));
        assertThat(rows.stillOverdue(overdue, shop, seen)).hasSize(1);

        checkOutAtTheShop(order, "cart", 600).then().statusCode(200);

        assertThat(rows.stillOverdue(overdue, shop, seen)).isEmpty();
    }

    @Test
    void aCheckoutAndTheExpiryNeverBothWin() {
        for (int round = 0; round < 20; round++) {
            String order = dueInAMinute();

            List<Integer> results = atOnce(
                    2,
                    n -> n == 0
                            ? checkOutAtTheShop(order, "cart", 600).statusCode()
                            : expiry.expireBatch(Instant.now().plusSeconds(120)));

            assertThat(results).isIn(List.of(200, 0), List.of(409, 1));
        }
    }

    @Test
    void copiesShareAMassExpiryAndEachOrderIsReleasedOnce() {
        List<String> orders =
                IntStream.range(0, 300).mapToObj(n -> awaitingPayment()).toList();
        sql.update("UPDATE orders SET buyer_id = 'crowd'");

        assertThat(atOnce(4, n -> expiry.expireBatch(AFTER_THE_GRACE)).stream()
                        .mapToInt(Integer::intValue)
                        .sum())
                .isEqualTo(300);

        assertThat(TestKafka.await(Topics.RELEASES, "s/crowd", 300))
                .map(record -> Json.read(record.value(), Release.class).orderId())
                .containsExactlyInAnyOrderElementsOf(orders);
    }
}
