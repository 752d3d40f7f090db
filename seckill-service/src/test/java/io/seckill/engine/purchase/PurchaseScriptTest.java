package io.seckill.engine.purchase;

import static io.seckill.engine.purchase.TestBuyer.ask;
import static io.seckill.engine.purchase.TestBuyer.buy;
import static io.seckill.engine.purchase.TestBuyer.word;
import static io.seckill.engine.redis.TestRedis.FUTURE;
import static io.seckill.engine.redis.TestRedis.PAST;
import static io.seckill.engine.redis.TestRedis.PRICE;
import static io.seckill.engine.redis.TestRedis.REDIS;
import static io.seckill.engine.redis.TestRedis.STORE;
import static io.seckill.engine.redis.TestRedis.terms;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.outbox.Outbox;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.sale.RequestedOrder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PurchaseScriptTest {
    @Test
    void takesTheUnitsAndPutsThePurchaseInTheOutbox() {
        LoadedSale sale = TestRedis.open(5, 10);
        Map<String, String> metadata = Map.of("地址", "a|b\n\"c\"");

        Purchase purchase = ((Decision.Unsent) ask(
                        sale,
                        new PurchaseRequest(
                                "张|三:%+ 😀",
                                "k",
                                false,
                                new RequestedOrder(null, 3, PRICE, null, metadata, "", List.of(), Map.of()),
                                null)))
                .purchase();

        assertThat(purchase)
                .extracting(
                        Purchase::buyerId, Purchase::sku, Purchase::quantity, Purchase::unitPrice, Purchase::metadata)
                .containsExactly("张|三:%+ 😀", "a", 3, PRICE, metadata);
        assertThat(purchase.createdAt())
                .isBetween(Instant.now().minusSeconds(60), Instant.now().plusSeconds(60));
        assertThat(REDIS.opsForHash().get(TestRedis.keys(sale).sale(), "left:a"))
                .isEqualTo("7");
        assertThat(REDIS.opsForZSet().range(TestRedis.keys(sale).outbox(), 0, -1))
                .containsExactly(purchase.orderId());
    }

    @Test
    void aReplayComesBeforeSoldOutAndEndedAndChangesNothing() {
        LoadedSale sale = TestRedis.open(1, 1);
        Purchase purchase = buy(sale, "alice", "k", "a");
        TestRedis.end(sale);
        List<String> before = TestRedis.dump(sale);

        assertThat(ask(sale, "alice", "k", "a", 1)).isEqualTo(new Decision.Unsent(purchase, true));
        assertThat(word(ask(sale, "alice", "k", "a", 2))).isEqualTo("KEY_REUSED");
        assertThat(word(ask(sale, "alice", "other", "a", 1))).isEqualTo("ENDED");
        assertThat(TestRedis.dump(sale)).isEqualTo(before);

        Outbox.PURCHASES.clear(STORE, TestRedis.keys(sale), List.of(purchase)).block();
        assertThat(ask(sale, "alice", "k", "a", 1)).isEqualTo(new Decision.Sent(purchase.orderId()));
    }

    @Test
    void sellsOnlyBetweenItsTimes() {
        assertThat(word(ask(TestRedis.load(TestRedis.definition(FUTURE, null, 1, 1, 1)), "b", "k", "a", 1)))
                .isEqualTo("NOT_STARTED");
        assertThat(word(ask(
                        TestRedis.load(TestRedis.definition(PAST, PAST.plusSeconds(1), 1, 1, 1)), "b", "k", "a", 1)))
                .isEqualTo("ENDED");
        assertThat(word(ask(TestRedis.load(TestRedis.definition(PAST, FUTURE, 1, 1, 1)), "b", "k", "a", 1)))
                .isEqualTo("ADMITTED");
    }

    @Test
    void aRefusalSaysWhatTheBuyerNeedsAndChangesNothing() {
        LoadedSale sale = TestRedis.open(2, 2, 1);
        String first = buy(sale, "alice", "1", "a").orderId();
        String second = buy(sale, "alice", "2", "b").orderId();
        List<String> before = TestRedis.dump(sale);

        assertThat(body(ask(sale, "alice", "3", "b", 1)))
                .contains("LIMIT_REACHED", "\"orderIds\":[\"" + first + "\",\"" + second + "\"]");
        assertThat(body(ask(sale, "bob", "1", "b", 1))).contains("SOLD_OUT");
        assertThat(body(ask(sale, "bob", "1", "a", 2))).contains("NOT_ENOUGH_STOCK", "\"remaining\":1");
        assertThat(body(ask(
                        sale,
                        new PurchaseRequest(
                                "bob",
                                "1",
                                false,
                                new RequestedOrder("a", 1, 5L, null, Map.of(), "", List.of(), Map.of()),
                                null))))
                .contains("PRICE_CHANGED", "\"price\":" + PRICE);
        assertThat(TestRedis.dump(sale)).isEqualTo(before);
        assertThat(word(ask(sale, "bob", "1", "a", 1))).isEqualTo("ADMITTED");
    }

    /** The dearest order that there can be, so that a unit which Lua's doubles lose would show. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyTheExactAmountBuysAndItsFeeGoesToTheLedger(boolean loadedByAnEarlierRelease) {
        LoadedSale sale = openWithFee(PRICE - 1);
        if (loadedByAnEarlierRelease) {
            REDIS.opsForHash().delete(TestRedis.keys(sale).sale(), "shippingFee");
            REDIS.opsForHash().delete(TestRedis.keys(sale).all().get(0), "format");
            TestRedis.MIGRATION.run(sale).block();
        }
        long amount = PRICE * 10_000 + PRICE - 1;
        List<String> before = TestRedis.dump(sale);

        for (long other : List.of(amount - 1, amount + 1, PRICE * 10_000, 0L)) {
            assertThat(body(ask(sale, forAmount(10_000, other))))
                    .contains("PRICE_CHANGED", "\"shippingFee\":" + (PRICE - 1), "\"amountDue\":" + amount);
        }
        assertThat(TestRedis.dump(sale)).isEqualTo(before);

        Purchase purchase = ((Decision.Unsent) ask(sale, forAmount(10_000, amount))).purchase();
        assertThat(purchase)
                .extracting(Purchase::buyerId, Purchase::metadata, Purchase::agreedShippingFee)
                .containsExactly("a;b|c", Map.of("note", ";1|"), PRICE - 1);
        assertThat(ask(sale, forAmount(10_000, 0))).isEqualTo(new Decision.Unsent(purchase, true));
    }

    @Test
    void theFeeInRedisDecidesThoughACopyStillKnowsAnOlderOne() {
        LoadedSale stale = openWithFee(0);
        TestRedis.UPDATES.apply(stale, withFee(stale.definition(), 25)).block();

        assertThat(word(ask(stale, forAmount(1, PRICE)))).isEqualTo("PRICE_CHANGED");
        assertThat(word(ask(stale, forAmount(1, PRICE + 25)))).isEqualTo("ADMITTED");
    }

    private static LoadedSale openWithFee(long fee) {
        return TestRedis.load(withFee(TestRedis.definition(PAST, null, 10_000, 1, 10_000), fee));
    }

    private static SaleDefinition withFee(SaleDefinition sale, long fee) {
        return TestRedis.next(sale, json -> terms(json).put("shippingFee", fee));
    }

    private static PurchaseRequest forAmount(int quantity, long amount) {
        return new PurchaseRequest(
                "a;b|c",
                "k",
                false,
                new RequestedOrder("a", quantity, null, amount, Map.of("note", ";1|"), "", List.of(), Map.of()),
                null);
    }

    @Test
    void aFullOutboxStopsNewPurchasesButNotReplays() {
        LoadedSale sale = TestRedis.open(1, 10);
        PurchaseDecider decider = new PurchaseDecider(STORE, TestBuyer.GATHERER, 1);
        Function<String, String> buy = buyer -> word(decider.decide(
                        sale,
                        new PurchaseRequest(
                                buyer,
                                "k",
                                false,
                                new RequestedOrder("a", 1, null, null, Map.of(), "", List.of(), Map.of()),
                                null),
                        EligibilityResult.GRANTED)
                .block());

        assertThat(Stream.of("alice", "bob", "alice").map(buy)).containsExactly("ADMITTED", "UNAVAILABLE", "REPLAY");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void sellsNothingOnceAKeyIsLost(int key) {
        LoadedSale sale = TestRedis.open(1, 10);
        buy(sale, "alice", "k", "a");
        REDIS.delete(TestRedis.keys(sale).all().get(key));

        assertThatThrownBy(() -> ask(sale, "alice", "k2", "a", 1)).isInstanceOf(ShardNotReady.class);
    }

    @Test
    void sellsNothingOfAnotherGenerationOrUnderAStamp() {
        LoadedSale sale = TestRedis.open(1, 10);
        LoadedSale stale = LoadedSale.of(sale.definition(), 2);
        REDIS.copy(TestRedis.keys(sale).sale(), TestRedis.keys(stale).sale(), false);
        assertThatThrownBy(() -> ask(stale, "alice", "k", "a", 1)).isInstanceOf(ShardNotReady.class);

        REDIS.opsForHash().put(TestRedis.keys(sale).all().get(0), "loading", "2");
        assertThatThrownBy(() -> ask(sale, "alice", "k", "a", 1)).isInstanceOf(ShardNotReady.class);
    }

    private static String body(Decision decision) {
        return new String(((Decision.Refused) decision).problem().body(), UTF_8);
    }
}
