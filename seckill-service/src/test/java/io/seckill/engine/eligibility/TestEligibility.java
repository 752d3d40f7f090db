package io.seckill.engine.eligibility;

import io.seckill.common.wire.sale.ListProgress;
import io.seckill.engine.list.BuyerListScript;
import io.seckill.engine.redis.ListKeys;
import io.seckill.engine.redis.TestRedis;
import java.util.List;

/** Lets the tests of other features check buyers against lists in the real Redis. */
public final class TestEligibility {
    private TestEligibility() {}

    /** Nobody is blocked. */
    public static Eligibility create() {
        list(ListProgress.BLOCKED);
        return new Eligibility(TestRedis.STORE, null);
    }

    /** The same, after its first look at that list. */
    public static Eligibility knowingWhoIsBlocked() {
        Eligibility eligibility = create();
        eligibility.watchBlockedList();
        return eligibility;
    }

    public static void list(String name, String... buyers) {
        BuyerListScript list = new BuyerListScript(TestRedis.STORE, new ListKeys(name, "test"));
        list.startDraft()
                .then(list.addToDraft(List.of(buyers)))
                .then(list.publish(1, buyers.length))
                .block();
    }
}
