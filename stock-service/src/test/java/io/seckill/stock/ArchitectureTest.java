package io.seckill.stock;

import io.seckill.fixture.architecture.Architecture;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private final Architecture architecture = new Architecture(StockApplication.class);

    @Test
    void isPackagedByFeature() {
        architecture.checkPackagedByFeature();
    }

    @Test
    void goesByTheAgreedTime() {
        architecture.checkNoMachineClock();
    }

    @Test
    void onlyTheLedgerDeadLettersAndTopicsTouchKafka() {
        architecture.checkOnly(
                List.of("ledger", "deadletter", "topic"), "org.apache.kafka..", "org.springframework.kafka..");
    }
}
