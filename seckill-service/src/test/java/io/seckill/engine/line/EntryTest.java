package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.sale.Entry;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.raffle.RankScript;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.sale.RequestedOrder;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.node.ObjectNode;

/** What an entry says goes through the scripts' texts, and through a rebuild, into its purchase. */
class EntryTest extends LineFixture {
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("|", ";", "@", "%", "+", " ", "\0", "\n", "\"", "\\", "/", "7", "a", "张", "😀")
                .list()
                .ofMinSize(1)
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Long> fees() {
        return Arbitraries.of(0L, 2_500L, TestRedis.PRICE);
    }

    @Property(tries = 60, seed = "26")
    void aWinnersPurchaseHasThePriceAndTheFeeOfTheEntry(
            @ForAll("texts") String buyer,
            @ForAll("texts") String note,
            @ForAll("fees") long fee,
            @ForAll boolean byPerson,
            @ForAll boolean wiped) {
        open(TestRedis.FUTURE, 1, 1);
        makeItARaffle();
        change(json -> charge(json, 100, fee));
        String person = byPerson ? "d".repeat(32) : null;
        Ticket entered = line.join(
                        sale,
                        buyer,
                        new RequestedOrder("a", 1, null, null, Map.of("note", note), "", List.of(), Map.of()),
                        new EligibilityResult(null, "", person, 3))
                .block();
        assertThat(entered.shippingFeeAtJoin()).isEqualTo(fee);
        assertThat(entered.weight()).isEqualTo(3);

        change(json -> {
            terms(json).put("startsAt", TestRedis.PAST.toString());
            charge(json, 150, 9_999);
        });
        if (wiped) {
            rebuildAfterWipe(buyer);
        }
        new RankScript(0, List.of(new Entry(entered.entryId(), "a", 1, 3)))
                .run(TestRedis.STORE, sale)
                .block();
        admission.advance(sale).block();

        assertThat(takePurchases())
                .singleElement()
                .extracting(
                        Purchase::buyerId,
                        Purchase::person,
                        Purchase::metadata,
                        Purchase::unitPrice,
                        Purchase::agreedShippingFee)
                .containsExactly(buyer, person, Map.of("note", note), 100L, fee);
    }

    private static void charge(ObjectNode sale, long price, long fee) {
        ((ObjectNode) sale.at("/items/0")).put("price", price);
        terms(sale).put("shippingFee", fee);
    }
}
