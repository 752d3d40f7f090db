package io.seckill.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.lettuce.core.api.sync.RedisCommands;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same promises on {@code --redis-cluster}. Calls are counted first, as the faults move slots. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
    private final Stack stack = Stack.forFaults(true);

    @Order(1)
    @Tag("release")
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16, 64})
    void asManyBuyersAsUnitsAllGetOneAndThePrimariesShareTheWork(int shards) {
        String sale = stack.api.sale("'shards': " + shards, 300);
        List<String> primaries = stack.nodes.primaries();
        primaries.forEach(node -> stack.nodes.on(node, RedisCommands::configResetstat));

        assertThat(Crowd.tally(Crowd.of(300, 20, n -> stack.api.buyPatiently(sale, "b" + n, "k", ""))))
                .isEqualTo(Map.of("ACCEPTED", 300L));

        List<Long> calls = primaries.stream()
                .map(node -> stack.nodes.calls(node, "evalsha"))
                .toList();
        System.out.printf("%d shards: script calls on the primaries %s%n", shards, calls);
        if (shards >= 16) {
            double mean = calls.stream().mapToLong(Long::longValue).average().orElseThrow();
            assertThat(calls)
                    .hasSize(3)
                    .allSatisfy(count -> assertThat((double) count).isCloseTo(mean, Percentage.withPercentage(20)));
        }
        assertThat(stack.api.buyPatiently(sale, "late", "k", "").word()).isEqualTo("SOLD_OUT");
        JsonNode audit = stack.api.settledAudit(sale);
        assertThat(audit.path("consistent").asBoolean()).as("%s", audit).isTrue();
        stack.api.close(sale);
    }

    static Stream<Drill.Plan> faults() {
        return Faults.chosen(true);
    }

    @Order(2)
    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("faults")
    void thePromisesHold(Drill.Plan plan) throws Exception {
        Drill.run(stack, Faults.SEED, plan);
    }
}
