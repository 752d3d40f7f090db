package io.seckill.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import io.seckill.fixture.architecture.Architecture;
import java.util.List;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class ArchitectureTest {
    private final Architecture architecture = new Architecture(SeckillApplication.class);

    @Test
    void isPackagedByFeature() {
        architecture.checkPackagedByFeature();
    }

    @Test
    void eachServerIsReachedFromOnePlace() {
        architecture.checkOnly(List.of("store"), "org.springframework.data.redis..", "java.sql..");
        architecture.checkOnly(List.of("handoff"), "org.springframework.kafka..");
        architecture.checkOnly(List.of("keeping"), "org.redisson..", "feign..");
    }

    @Test
    void whatRunsOnTheEventLoopNeverBlocks() {
        noClasses()
                .that()
                .resideInAnyPackage("..admission..", "..claim..", "..line..", "..sale..", "..shard..", "..store..")
                .should()
                .callMethod(Mono.class, "block")
                .check(architecture.classes());
    }
}
