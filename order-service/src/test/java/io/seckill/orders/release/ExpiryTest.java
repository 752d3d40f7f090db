package io.seckill.orders.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Topics;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.orders.OrderTest;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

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
