package io.seckill.engine.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.lettuce.core.cluster.SlotHash;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardKeysTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 7, 16, 64})
    void shardsLieEvenlyOnThreeNodesAndEachInOneSlot(int shards) {
        for (String saleId : List.of("spring-drop", "a", "007")) {
            int[] onNode = new int[3];
            for (ShardKeys shard : ShardKeys.of(saleId, shards, 1, false)) {
                assertThat(shard.all().stream().map(SlotHash::getSlot).distinct())
                        .hasSize(1);
                onNode[SlotHash.getSlot(shard.head()) * 3 / SlotHash.SLOT_COUNT]++;
            }
            assertThat(Arrays.stream(onNode).boxed())
                    .allSatisfy(count -> assertThat(count).isBetween(shards / 3, (shards + 2) / 3));
        }
    }

    @Test
    void numberedBuyersAreSpreadOverTheShards() {
        LoadedSale sale = LoadedSale.of(TestRedis.definition(TestRedis.PAST, null, 1, 64, 1), 1);

        assertThat(IntStream.range(0, 64_000)
                        .boxed()
                        .collect(Collectors.groupingBy(n -> sale.home("user-" + n), Collectors.counting()))
                        .values())
                .hasSize(64)
                .allSatisfy(buyers -> assertThat(buyers).isBetween(850L, 1_150L));
    }
}
