package io.seckill.engine;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import io.seckill.engine.redis.ShardKeys;
import io.seckill.fixture.architecture.Architecture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class ArchitectureTest {
    /** Each is named after its script, or has one method for each script of its job. */
    private static final String SCRIPT_CLASSES =
            "\\w+Script|GenerationLoad|Outbox|Reservations|SaleUpdates|ShardReader|Transfers";

    private final Architecture architecture = new Architecture(SeckillApplication.class);

    @Test
    void isPackagedByFeature() {
        architecture.checkPackagedByFeature();
    }

    @Test
    void goesByTheAgreedTime() {
        architecture.checkNoMachineClock();
    }

    @Test
    void eachServerIsReachedFromOnePlace() {
        architecture.checkOnly(
                List.of("redis"), "org.springframework.data.redis..", "io.lettuce..", "org.redisson..", "java.sql..");
        architecture.checkOnly(List.of("outbox", "rebuild"), "org.springframework.kafka..");
        architecture.checkOnly(List.of("stock"), "feign..");
    }

    @Test
    void onlyAScriptsOwnClassRunsItOrReadsItsReply() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(" + SCRIPT_CLASSES + "|RedisStore|Lua)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Lua")
                .check(architecture.classes());
        noClasses()
                .that()
                .resideOutsideOfPackage("..engine.redis")
                .and()
                .haveNameNotMatching(".*\\.(" + SCRIPT_CLASSES + "|ScriptRefusals|TicketState)")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Reply")
                .check(architecture.classes());
    }

    @Test
    void noKeyLeavesTheRedisPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..engine.redis")
                .should()
                .callMethodWhere(describe(
                        "a key is asked for",
                        call -> call.getTargetOwner().isEquivalentTo(ShardKeys.class)
                                && Stream.of(String.class, List.class)
                                        .anyMatch(call.getTarget().getRawReturnType()::isEquivalentTo)))
                .check(architecture.classes());
    }

    @Test
    void whatRunsOnTheEventLoopNeverBlocks() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..purchase..",
                        "..reservation..",
                        "..line..",
                        "..sale..",
                        "..shard..",
                        "..loaded..",
                        "..redis..")
                .should()
                .callMethod(Mono.class, "block")
                .check(architecture.classes());
    }
}
