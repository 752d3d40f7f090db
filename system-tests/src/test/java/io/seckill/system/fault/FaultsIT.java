package io.seckill.system.fault;

import io.seckill.system.stack.Stack;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class FaultsIT {
    static Stream<Drill.Plan> faults() {
        return Faults.chosen(false);
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("faults")
    void thePromisesHold(Drill.Plan plan) throws Exception {
        Drill.run(Stack.forFaults(false), Faults.SEED, plan);
    }
}
