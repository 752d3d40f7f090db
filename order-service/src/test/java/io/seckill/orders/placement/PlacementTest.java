package io.seckill.orders.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.github.benmanes.caffeine.cache.Cache;
import io.restassured.path.json.JsonPath;
import io.seckill.common.warmup.SampleEvents;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.event.Verdict;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.orders.OrderTest;
import io.seckill.orders.order.Order;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.util.ReflectionTestUtils;

class PlacementTest extends OrderTest {
    private static final Instant LONG_AGO = Instant.parse("2020-01-01T00:00:00Z");

    @Autowired
    PlacementListener listener;

    @Autowired
    Placements placements;

    /** Other tests' orders have the same ids, and have been deleted behind the listener's back. */
    @BeforeEach
    void forgetVerdicts() {
        justDecided().invalidateAll();
    }

    @Test
    void aPurchaseIsAcceptedAndItsVerdictStartsTheTimeToPay() {
        Stubs.of("seckill-service").publish("purchase");
        awaitStored(ALICES_ORDER, "ACCEPTED");
        assertThat(get("alice", "/api/v1/orders/" + ALICES_ORDER).jsonPath().getString("payBy"))
                .isNull();

        Instant before = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        Stubs.of("stock-service").publish("held");
        awaitStored(ALICES_ORDER, "AWAITING_PAYMENT");

        JsonPath order = get("alice", "/api/v1/orders/" + ALICES_ORDER).jsonPath();
        assertThat(Instant.parse(order.getString("payBy")))
                .isBetween(before.plusSeconds(900), Instant.now().plusSeconds(900));
        assertThat(order.getString("createdAt")).isEqualTo("2026-03-01T02:00:00.123Z");
    }

    @Test
    void aRejectedPurchaseIsARejectedOrder() {
        Stubs.of("stock-service").publish("rejected");

        awaitStored("spring-drop_" + "c".repeat(24), "REJECTED");
        assertThat(eventTypes("spring-drop_" + "c".repeat(24))).containsExactly("order.rejected");
    }

    @Test
    void lateAndRepeatedEventsChangeNothing() {
        Purchase purchase = purchase("shoe-42", 100);
        consume(held(purchase, 60));
        List<Map<String, Object>> stored =
                sql.queryForList("SELECT seq, status, pay_by, expires_at, unit_price FROM orders");

        consume(purchase);
        consume(held(purchase("shoe-42", 7), 999), purchase);

        assertThat(stored)
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("status", "AWAITING_PAYMENT"));
        assertThat(sql.queryForList("SELECT seq, status, pay_by, expires_at, unit_price FROM orders"))
                .isEqualTo(stored);
        assertThat(eventTypes(purchase.orderId())).containsExactly("order.created");
    }

    @Test
    void theLedgerDecidesWhatWasBought() {
        consume(purchase("shoe-42", 100));
        consume(held(purchase("shoe-43", 200), 60));

        JsonPath order = get("张三", "/api/v1/orders").jsonPath();
        assertThat(order.getString("items[0].sku")).isEqualTo("shoe-43");
        assertThat(order.getLong("items[0].total")).isEqualTo(600);
    }

    @Test
    void aBatchAnnouncesEachOrderOnceWhetherItIsNewOrWasWaitingOrIsDecidedAlready() {
        List<Purchase> purchases = SampleEvents.purchases(Instant.now().truncatedTo(ChronoUnit.MILLIS))
                .subList(0, 3);
        consume(held(purchases.get(0), 60));
        placements.commit(List.of(Order.accepted(purchases.get(1))), LONG_AGO);

        listener.decide(SampleEvents.records(
                Topics.VERDICTS,
                purchases.stream().map(purchase -> held(purchase, 60)).toList()));

        assertThat(purchases)
                .allSatisfy(
                        purchase -> assertThat(eventTypes(purchase.orderId())).containsExactly("order.created"));
    }

    @Test
    void aVerdictIsForgottenOnceItsPurchaseHasComeSoThatLaterOnesFindRoom() {
        Purchase purchase = purchase("shoe-42", 100);
        listener.consumeVerdicts(SampleEvents.records(Topics.VERDICTS, List.of(held(purchase, 60))));

        consume(purchase);

        assertThat(justDecided().asMap()).isEmpty();
    }

    private Cache<?, ?> justDecided() {
        return (Cache<?, ?>) ReflectionTestUtils.getField(listener, "justDecided");
    }

    @Test
    void aFreeOrderIsPaidAtOnce() {
        Purchase free = purchase("shoe-42", 0);
        consume(free, held(free, 60));

        assertThat(sql.queryForList("SELECT status FROM orders", String.class)).containsExactly("PAID");
        assertThat(eventTypes(free.orderId())).containsExactly("order.created", "order.paid");
    }

    private void consume(Object... events) {
        for (Object event : events) {
            if (event instanceof Verdict) {
                listener.decide(SampleEvents.records(Topics.VERDICTS, List.of(event)));
            } else {
                assertThatCode(() -> listener.consumePurchases(SampleEvents.records(Topics.PURCHASES, List.of(event))))
                        .doesNotThrowAnyException();
            }
        }
    }

    private static Verdict held(Purchase purchase, int paymentSeconds) {
        return new Verdict(purchase, Verdict.Outcome.HELD, null, paymentSeconds, 30, null);
    }

    private static Purchase purchase(String sku, long price) {
        return new Purchase(
                "s_" + "1".repeat(24),
                "s",
                "张三",
                sku,
                3,
                price,
                "CNY",
                LONG_AGO,
                Map.of(),
                false,
                0,
                1,
                null,
                null,
                null,
                null);
    }
}
