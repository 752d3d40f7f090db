package io.seckill.stock.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Release;
import io.seckill.common.wire.event.Verdict;
import io.seckill.stock.StockTest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

/** The ledger holds every limit by itself, whatever Redis has let through. */
class AllowancesTest extends StockTest {
    private static final AtomicInteger ORDERS = new AtomicInteger();
    private static final String ANN = "a".repeat(32);

    @Autowired
    Ledger ledger;

    @Autowired
    Releases releases;

    @Test
    void theLimitsOfItemSaleAndCampaignCountByPerson() {
        twoSales("'personClaim': 'phone',", "");
        Purchase first = purchase("one", "ann-1", ANN, "shoe-42");

        assertThat(decide(
                        first,
                        purchase("one", "ann-2", ANN, "shoe-42"),
                        purchase("one", "ann-2", ANN, "shoe-43"),
                        purchase("one", "ann-3", ANN, "shoe-43"),
                        purchase("one", "nobody", null, "shoe-43")))
                .containsExactly(true, false, true, false, false);
        assertThat(decide(
                        purchase("two", "ann-4", ANN, "shoe-43"),
                        purchase("two", "ann-5", ANN, "shoe-43"),
                        purchase("two", "ann-1", "b".repeat(32), "shoe-43")))
                .containsExactly(true, false, true);

        releases.apply("one", List.of(new Release(first.orderId(), "one", "ann-1", Release.Reason.EXPIRED)));
        assertThat(decide(purchase("two", "ann-5", ANN, "shoe-42"))).containsExactly(true);
    }

    @Test
    void aCampaignCountsByBuyerWhereOnlyItsSaleCountsByPerson() {
        twoSales("", "'personClaim': 'phone',");

        assertThat(decide(Stream.of("a", "b", "c", "d")
                        .map(person -> purchase("one", "ann", person.repeat(32), "shoe-43"))
                        .toArray(Purchase[]::new)))
                .containsExactly(true, true, true, false);
        assertThat(decide(purchase("two", "ann", ANN, "shoe-43"))).containsExactly(false);
    }

    @Test
    void twoSalesThatAreDecidedAtOnceShareTheCampaignsLimit() {
        twoSales("", "");

        for (int n = 0; n < 15; n++) {
            String buyer = "buyer-" + n;
            List<CompletableFuture<List<Boolean>>> both = Stream.of("one", "two")
                    .map(sale -> CompletableFuture.supplyAsync(
                            () -> decide(
                                    purchase(sale, buyer, null, "shoe-43"), purchase(sale, buyer, null, "shoe-43")),
                            task -> new Thread(task).start()))
                    .toList();
            assertThat(both.stream().flatMap(verdicts -> verdicts.join().stream()))
                    .containsExactlyInAnyOrder(true, true, true, false);
        }
    }

    /** The campaign allows three units, each sale two, and shoe-42 one. */
    private static void twoSales(String ofCampaign, String ofSales) {
        create("campaigns", "{'id': 'week', 'title': 'Week', " + ofCampaign + " 'limitPerBuyer': 3}");
        for (String id : List.of("one", "two")) {
            create("sales", """
                    {'id': '%s', 'title': 'Day', 'currency': 'CNY', 'campaignId': 'week', 'limitPerBuyer': 2, %s 'items': [
                     {'sku': 'shoe-42', 'price': 1, 'stock': 10, 'limitPerBuyer': 1}, {'sku': 'shoe-43', 'price': 1, 'stock': 100}]}""".formatted(id, ofSales));
        }
    }

    private List<Boolean> decide(Purchase... batch) {
        return ledger.decide(List.of(batch)).stream()
                .map(verdict -> verdict.outcome() == Verdict.Outcome.HELD)
                .toList();
    }

    private static Purchase purchase(String sale, String buyer, String person, String sku) {
        return new Purchase(
                "%s_%024x".formatted(sale, ORDERS.incrementAndGet()),
                sale,
                buyer,
                sku,
                1,
                1,
                "CNY",
                Instant.parse("2026-03-01T02:00:00Z"),
                Map.of(),
                false,
                0,
                1,
                person,
                null,
                null,
                null);
    }
}
