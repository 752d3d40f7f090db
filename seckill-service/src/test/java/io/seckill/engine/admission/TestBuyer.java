package io.seckill.engine.admission;

import io.seckill.common.event.Purchase;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.TestRedis;
import java.util.Map;

/** Lets the tests of other features make a purchase. */
public final class TestBuyer {
    private static final Admission ADMISSION = new Admission(TestRedis.STORE, 1_000_000);

    private TestBuyer() {}

    public static Purchase buy(LoadedSale sale, String buyer, String key, String sku) {
        return ((Decision.Unsent) ask(sale, buyer, key, sku, 1)).purchase();
    }

    static Decision ask(LoadedSale sale, String buyer, String key, String sku, int quantity) {
        return ask(sale, new PurchaseRequest(buyer, key, false, sku, quantity, null, Map.of()));
    }

    static Decision ask(LoadedSale sale, PurchaseRequest request) {
        return ADMISSION.decide(sale, request).block();
    }

    static String word(Decision decision) {
        if (decision instanceof Decision.Refused refused) {
            return refused.problem().code().name();
        }
        return decision instanceof Decision.Unsent unsent && !unsent.replay() ? "ADMITTED" : "REPLAY";
    }
}
