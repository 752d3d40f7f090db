package io.seckill.engine.reservation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.purchase.ReservedPurchase;
import io.seckill.common.wire.request.Page;
import io.seckill.engine.outbox.Outbox;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardNotReady;
import io.seckill.engine.redis.TestRedis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReservationsTest {
    private final Reservations reservations = new Reservations(TestRedis.STORE);
    private final LoadedSale sale = TestRedis.open(5, 10, 10);

    @Test
    void aReservationIsPendingUntilItsOutboxEntryIsCleared() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        assertThat(reservations.find(sale, purchase.orderId()).block()).isEqualTo(new ReservedPurchase(purchase, true));

        Outbox.PURCHASES
                .clear(TestRedis.STORE, TestRedis.keys(sale), List.of(purchase))
                .block();
        assertThat(reservations.find(sale, purchase.orderId()).block())
                .isEqualTo(new ReservedPurchase(purchase, false));
        assertThat(reservations.find(sale, "other_00").block()).isNull();
    }

    @Test
    void aBuyersPurchasesComeInPagesOldestFirst() {
        List<String> ids = Stream.of("1", "2", "3")
                .map(key -> TestBuyer.buy(sale, "alice", key, "b").orderId())
                .toList();
        TestBuyer.buy(sale, "bob", "1", "a");

        assertThat(twoPurchases(sale, "alice", 0))
                .extracting(Reservation::orderId)
                .isEqualTo(ids.subList(0, 2));
        assertThat(twoPurchases(sale, "alice", 2))
                .extracting(Reservation::orderId, Reservation::sku)
                .containsExactly(tuple(ids.get(2), "b"));
        assertThat(twoPurchases(sale, "alice", 999_999_999_999_999_999L)).isEmpty();
        assertThat(twoPurchases(sale, "carol", 0)).isEmpty();
    }

    @Test
    void lostDataIsNotReadAsNoPurchase() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        TestRedis.REDIS.delete(TestRedis.keys(sale).all().get(2));

        assertThatThrownBy(() -> reservations.find(sale, purchase.orderId()).block())
                .isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(() -> twoPurchases(sale, "alice", 0)).isInstanceOf(ShardNotReady.class);
    }

    @Test
    void everyPurchaseOfAShardedSaleIsFoundByItsIdAndInThePages() {
        LoadedSale sharded = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 7, 50));
        List<String> ids = IntStream.range(0, 50)
                .mapToObj(n -> TestBuyer.buy(sharded, "b" + n, "k", "a").orderId())
                .toList();
        List<Reservation> paged = new ArrayList<>();
        for (String cursor = "0-0"; cursor != null; ) {
            Page<Reservation> page = reservations.page(sharded, cursor).block();
            paged.addAll(page.items());
            cursor = page.next();
        }

        assertThat(reservations.findAll(sharded, ids).block()).hasSize(50).containsExactlyInAnyOrderElementsOf(paged);
    }

    private static List<Reservation> twoPurchases(LoadedSale sale, String buyerId, long skip) {
        return new ListPurchasesScript(buyerId, null, skip, 2)
                .run(TestRedis.STORE, sale)
                .block()
                .purchases();
    }
}
