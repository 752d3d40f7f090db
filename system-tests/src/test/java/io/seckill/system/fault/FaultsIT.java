package io.seckill.system.fault;

import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class FaultsIT {
    static Stream<List<Fault>> faults() {
        return Faults.chosen(false);
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("faults")
    void thePromisesHold(List<Fault> faults) throws Exception {
        Drill.run(Stack.forFaults(false), Faults.SEED, Faults.shardsFor(faults, false), faults);
    }
}
