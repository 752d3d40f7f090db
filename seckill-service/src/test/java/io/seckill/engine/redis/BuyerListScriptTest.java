package io.seckill.engine.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.sale.ListChange;
import io.seckill.engine.list.BuyerListScript;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BuyerListScriptTest {
    private final ListKeys keys = new ListKeys(UUID.randomUUID().toString(), "draft");
    private final BuyerListScript list = new BuyerListScript(TestRedis.STORE, keys);

    @Test
    void aVersionReplacesTheOldOneOnlyWhenItIsWholeAndNewer() {
        assertThat(list.has("a").block()).isEqualTo(BuyerListScript.Listed.MISSING);
        draft("a", "b");
        assertThat(list.has("a").block()).isEqualTo(BuyerListScript.Listed.MISSING);
        assertThat(list.publish(5, 2).block()).isTrue();
        assertThat(list.has("a").block()).isEqualTo(BuyerListScript.Listed.YES);

        draft("c");
        assertThat(list.publish(6, 2).block()).isFalse();
        draft("c");
        assertThat(list.publish(4, 1).block()).isFalse();
        assertThat(list.has("c").block()).isEqualTo(BuyerListScript.Listed.NO);
        assertThat(TestRedis.REDIS.getExpire(keys.all().get(1))).isEqualTo(-1);
    }

    @Test
    void changesCountOnceInOrderAndALostSetIsNotAnEmptyOne() {
        draft();
        list.publish(1, 0).block();
        list.change(1, List.of(new ListChange(1, "a", true), new ListChange(2, "a", false)))
                .block();
        list.change(1, List.of(new ListChange(1, "a", true), new ListChange(4, "b", true)))
                .block();
        list.change(2, List.of(new ListChange(3, "c", true))).block();

        assertThat(list.head().block()).isEqualTo(new BuyerListScript.Head(1, 2, 0));
        TestRedis.REDIS.delete(keys.all().get(1));
        assertThat(list.has("a").block()).isEqualTo(BuyerListScript.Listed.MISSING);
        assertThat(list.head().block()).isNull();
    }

    private void draft(String... buyerIds) {
        list.startDraft().then(list.addToDraft(List.of(buyerIds))).block();
        assertThat(TestRedis.REDIS.opsForSet().size(keys.all().get(2))).isEqualTo(buyerIds.length + 1);
    }
}
