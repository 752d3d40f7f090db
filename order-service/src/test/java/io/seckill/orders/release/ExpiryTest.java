package io.seckill.orders.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.orders.OrderTest;
import io.seckill.orders.order.Orders;
import io.seckill.orders.provider.Providers;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.support.TransactionTemplate;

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
            @Autowired ReleaseMapper rows,
            @Autowired Orders orders,
            @Autowired Providers providers,
            @Autowired TransactionTemplate transaction) {
        Expiry copy = new Expiry(rows, orders, providers, transaction, Clock.systemUTC());
        assertThat(copy.step(AFTER_THE_GRACE)).isZero();
        String paid = awaitingPayment();
        String unpaid = awaitingPayment();
        sql.execute("RENAME TABLE pending_releases TO takes_no_writes");
        try {
            List.of(0, 100)
                    .forEach(second -> assertThatThrownBy(() -> copy.step(AFTER_THE_GRACE.plusSeconds(second)))
                            .isInstanceOf(DataAccessException.class));
        } finally {
            sql.execute("RENAME TABLE takes_no_writes TO pending_releases");
        }

        assertThat(Stream.of(101, 130).map(second -> copy.step(AFTER_THE_GRACE.plusSeconds(second))))
                .containsOnly(0);
        assertThat(pay(paid, "p", 100).jsonPath().getString("outcome")).isEqualTo("APPLIED");
        assertThat(copy.step(AFTER_THE_GRACE.plusSeconds(131))).isOne();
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
