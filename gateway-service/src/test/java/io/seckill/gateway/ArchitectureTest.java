package io.seckill.gateway;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import io.seckill.fixture.architecture.Architecture;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private final Architecture architecture = new Architecture(GatewayApplication.class);

    @Test
    void isPackagedByFeature() {
        architecture.checkPackagedByFeature();
    }

    @Test
    void goesByTheAgreedTime() {
        architecture.checkNoMachineClock();
    }

    @Test
    void onlyAScriptsOwnClassRunsIt() {
        noClasses()
                .that()
                .haveSimpleNameNotEndingWith("Script")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework.data.redis.core.script..")
                .check(architecture.classes());
    }

    @Test
    void neitherAuthenticationNorTheShieldCanReachRedisOrCallAServiceByItself() {
        architecture.checkOnly(List.of("limit"), "org.springframework.data.redis..");
        architecture.checkOnly(
                List.of("upstream"),
                "reactor.netty.http.client..",
                "reactor.netty.tcp..",
                "reactor.netty.resources..",
                "org.springframework.web.reactive.function.client..");
    }
}
