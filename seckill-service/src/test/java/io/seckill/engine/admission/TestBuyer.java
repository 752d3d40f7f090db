package io.seckill.engine.admission;

import io.seckill.common.event.Purchase;
import io.seckill.common.problem.ProblemException;
import io.seckill.engine.eligibility.Clearance;
import io.seckill.engine.sale.Wish;
import io.seckill.engine.shard.Gatherer;
import io.seckill.engine.shard.Transfers;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.TestRedis;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Lets the tests of other features make a purchase. */
public final class TestBuyer {
    static final Gatherer GATHERER = new Gatherer(TestRedis.STORE, TestRedis.SCANNER, new Transfers(TestRedis.STORE));

    private static final Admission ADMISSION = new Admission(TestRedis.STORE, GATHERER, 1_000_000);

    private TestBuyer() {}

    public static Purchase buy(LoadedSale sale, String buyer, String key, String sku) {
        return ((Decision.Unsent) ask(sale, buyer, key, sku, 1)).purchase();
    }

    /** What a request for the item "a" is told. */
    public static String word(LoadedSale sale, String buyer, String key, int quantity) {
        return word(sale, new PurchaseRequest(buyer, key, false, new Wish("a", quantity), null, Map.of()))
                .block();
    }

    public static String word(LoadedSale sale, String buyer, String key, int quantity, Clearance clearance) {
        return word(ADMISSION
                .decide(
                        sale,
                        new PurchaseRequest(buyer, key, false, new Wish("a", quantity), null, Map.of()),
                        clearance)
                .block());
    }

    public static String checkOut(LoadedSale sale, String buyer, String token, Integer quantity) {
        return word(ask(sale, new PurchaseRequest(buyer, token, true, new Wish(null, quantity), null, Map.of())));
    }

    /** Repeats the request after a 503, as a client does. */
    public static Mono<String> patiently(LoadedSale sale, String buyer, int quantity) {
        return word(sale, new PurchaseRequest(buyer, "k", false, new Wish("a", quantity), null, Map.of()))
                .filter(word -> !word.equals("UNAVAILABLE"))
                .repeatWhenEmpty(tries -> tries.take(30));
    }

    private static Mono<String> word(LoadedSale sale, PurchaseRequest request) {
        return Mono.defer(() -> ADMISSION.decide(sale, request, Clearance.GRANTED))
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
        return ask(sale, new PurchaseRequest(buyer, key, false, new Wish(sku, quantity), null, Map.of()));
    }

    static Decision ask(LoadedSale sale, PurchaseRequest request) {
        return ADMISSION.decide(sale, request, Clearance.GRANTED).block();
    }
}
