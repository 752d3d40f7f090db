package io.seckill.engine.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.sale.RequestedOrder;
import io.seckill.engine.shard.Transfers;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Lets the tests of other features make a purchase. */
public final class TestBuyer {
    static final UnitGatherer GATHERER =
            new UnitGatherer(TestRedis.STORE, TestRedis.READER, new Transfers(TestRedis.STORE));

    private static final PurchaseDecider DECIDER = new PurchaseDecider(TestRedis.STORE, GATHERER, 1_000_000);

    private TestBuyer() {}

    public static Purchase buy(LoadedSale sale, String buyer, String key, String sku) {
        return ((Decision.Unsent) ask(sale, buyer, key, sku, 1)).purchase();
    }

    /** What a request for the item "a" is told. */
    public static String word(LoadedSale sale, String buyer, String key, int quantity) {
        return word(
                        sale,
                        new PurchaseRequest(
                                buyer,
                                key,
                                false,
                                new RequestedOrder("a", quantity, null, null, Map.of(), "", List.of(), Map.of()),
                                null))
                .block();
    }

    public static String word(LoadedSale sale, String buyer, String key, int quantity, EligibilityResult eligible) {
        return word(DECIDER.decide(
                        sale,
                        new PurchaseRequest(
                                buyer,
                                key,
                                false,
                                new RequestedOrder("a", quantity, null, null, Map.of(), "", List.of(), Map.of()),
                                null),
                        eligible)
                .block());
    }

    public static String checkOut(LoadedSale sale, String buyer, String token, Integer quantity) {
        return word(ask(
                sale,
                new PurchaseRequest(
                        buyer,
                        token,
                        true,
                        new RequestedOrder(null, quantity, null, null, Map.of(), "", List.of(), Map.of()),
                        null)));
    }

    /** With a body as a buyer sends it, in single quotes. A refusal is thrown. */
    private static Decision send(LoadedSale sale, String buyer, String key, String json) {
        VerifiedBuyer who = new VerifiedBuyer(buyer, BuyerRisk.GOOD, false, null, null, "0123456789abcdef");
        Decision decision = ask(
                sale,
                PurchaseRequest.parse(who, List.of(key), json.replace('\'', '"').getBytes(UTF_8)));
        if (decision instanceof Decision.Refused refused) {
            throw refused.problem().exception();
        }
        return decision;
    }

    public static Purchase purchase(LoadedSale sale, String buyer, String key, String json) {
        return ((Decision.Unsent) send(sale, buyer, key, json)).purchase();
    }

    /** Repeats the request after a 503, as a client does. */
    public static Mono<String> patiently(LoadedSale sale, String buyer, int quantity) {
        return word(
                        sale,
                        new PurchaseRequest(
                                buyer,
                                "k",
                                false,
                                new RequestedOrder("a", quantity, null, null, Map.of(), "", List.of(), Map.of()),
                                null))
                .filter(word -> !word.equals("UNAVAILABLE"))
                .repeatWhenEmpty(tries -> tries.take(30));
    }

    private static Mono<String> word(LoadedSale sale, PurchaseRequest request) {
        return Mono.defer(() -> DECIDER.decide(sale, request, EligibilityResult.GRANTED))
                .map(TestBuyer::word)
                .onErrorResume(
                        ProblemException.class,
                        e -> Mono.just(e.problem().code().name()));
    }

    static String word(Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            return refused.problem().code().name();
        }
        return decision instanceof Decision.Unsent unsent && !unsent.replay() ? "ADMITTED" : "REPLAY";
    }

    static Decision ask(LoadedSale sale, String buyer, String key, String sku, int quantity) {
        return ask(
                sale,
                new PurchaseRequest(
                        buyer,
                        key,
                        false,
                        new RequestedOrder(sku, quantity, null, null, Map.of(), "", List.of(), Map.of()),
                        null));
    }

    static Decision ask(LoadedSale sale, PurchaseRequest request) {
        return DECIDER.decide(sale, request, EligibilityResult.GRANTED).block();
    }
}
