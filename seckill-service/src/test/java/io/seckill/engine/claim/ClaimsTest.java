package io.seckill.engine.claim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.event.Purchase;
import io.seckill.common.sale.Claim;
import io.seckill.engine.admission.TestBuyer;
import io.seckill.engine.store.LoadedSale;
import io.seckill.engine.store.ShardNotReady;
import io.seckill.engine.store.TestRedis;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private final Claims claims = new Claims(TestRedis.STORE);
    private final LoadedSale sale = TestRedis.open(5, 10, 10);

    @Test
    void aClaimIsPendingUntilItsOutboxEntryIsCleared() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        assertThat(claims.find(sale, purchase.orderId()).block()).isEqualTo(new Claim(purchase, true));

        TestRedis.STORE.clearOutbox(sale.keys(), List.of(purchase.orderId())).block();
        assertThat(claims.find(sale, purchase.orderId()).block()).isEqualTo(new Claim(purchase, false));
        assertThat(claims.find(sale, "other").block()).isNull();
    }

    @Test
    void aBuyersPurchasesComeInPagesOldestFirst() {
        List<String> ids = Stream.of("1", "2", "3")
                .map(key -> TestBuyer.buy(sale, "alice", key, "b").orderId())
                .toList();
        TestBuyer.buy(sale, "bob", "1", "a");

        assertThat(claims.ofBuyer(sale, "alice", 0, 2).block())
                .extracting(Claims.Numbered::orderId)
                .isEqualTo(ids.subList(0, 2));
        assertThat(claims.ofBuyer(sale, "alice", 2, 2).block())
                .containsExactly(new Claims.Numbered(3, ids.get(2), "b", 1));
        assertThat(claims.ofBuyer(sale, "alice", 999_999_999_999_999_999L, 2).block())
                .isEmpty();
        assertThat(claims.ofBuyer(sale, "carol", 0, 2).block()).isEmpty();
    }

    @Test
    void lostDataIsNotReadAsNoPurchase() {
        Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");
        TestRedis.REDIS.delete(sale.keys().all().get(2));

        assertThatThrownBy(() -> claims.find(sale, purchase.orderId()).block()).isInstanceOf(ShardNotReady.class);
        assertThatThrownBy(() -> claims.ofBuyer(sale, "alice", 0, 2).block()).isInstanceOf(ShardNotReady.class);
    }
}
