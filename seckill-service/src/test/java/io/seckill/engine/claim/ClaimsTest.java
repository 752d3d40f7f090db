package io.seckill.engine.claim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.seckill.common.event.Purchase;
import io.seckill.common.ledger.Holding;
import io.seckill.common.request.Page;
import io.seckill.common.sale.Claim;
import io.seckill.engine.admission.TestBuyer;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.TestRedis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private final Claims claims = new Claims(TestRedis.STORE);
    private final LoadedSale sale = TestRedis.open(5, 10, 10);

    @Test
    void aClaimIsPendingUntilItsOutboxEntryIsCleared() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        assertThat(claims.find(sale, purchase.orderId()).block()).isEqualTo(new Claim(purchase, true));

        TestRedis.STORE
                .clearOutbox(TestRedis.keys(sale), List.of(purchase.orderId()))
                .block();
        assertThat(claims.find(sale, purchase.orderId()).block()).isEqualTo(new Claim(purchase, false));
        assertThat(claims.find(sale, "other_00").block()).isNull();
    }

    @Test
    void aBuyersPurchasesComeInPagesOldestFirst() {
        List<String> ids = Stream.of("1", "2", "3")
                .map(key -> TestBuyer.buy(sale, "alice", key, "b").orderId())
                .toList();
        TestBuyer.buy(sale, "bob", "1", "a");

        assertThat(claims.ofBuyer(sale, "alice", 0, 2).block())
                .extracting(Holding::orderId)
                .isEqualTo(ids.subList(0, 2));
        assertThat(claims.ofBuyer(sale, "alice", 2, 2).block())
                .extracting(Holding::orderId, Holding::sku)
                .containsExactly(tuple(ids.get(2), "b"));
        assertThat(claims.ofBuyer(sale, "alice", 999_999_999_999_999_999L, 2).block())
                .isEmpty();
        assertThat(claims.ofBuyer(sale, "carol", 0, 2).block()).isEmpty();
    }

    @Test
    void lostDataIsNotReadAsNoPurchase() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        TestRedis.REDIS.delete(TestRedis.keys(sale).all().get(2));

        assertThatThrownBy(() -> claims.find(sale, purchase.orderId()).block()).isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(() -> claims.ofBuyer(sale, "alice", 0, 2).block()).isInstanceOf(ShardNotReady.class);
    }

    @Test
    void everyPurchaseOfAShardedSaleIsFoundByItsIdAndInThePages() {
        LoadedSale sharded = TestRedis.load(TestRedis.definition(TestRedis.PAST, null, 1, 7, 50));
        List<String> ids = IntStream.range(0, 50)
                .mapToObj(n -> TestBuyer.buy(sharded, "b" + n, "k", "a").orderId())
                .toList();
        List<Holding> paged = new ArrayList<>();
        for (String cursor = "0-0"; cursor != null; ) {
            Page<Holding> page = claims.page(sharded, cursor).block();
            paged.addAll(page.items());
            cursor = page.next();
        }

        assertThat(claims.findAll(sharded, ids).block()).hasSize(50).containsExactlyInAnyOrderElementsOf(paged);
    }
}
