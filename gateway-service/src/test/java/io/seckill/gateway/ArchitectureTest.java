package io.seckill.gateway;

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
    void neitherAuthenticationNorTheShieldCanReachRedisOrCallAServiceByItself() {
        architecture.checkOnly(List.of("limit", "page"), "org.springframework.data.redis..");
        architecture.checkOnly(
                List.of("upstream"),
                "reactor.netty.http.client..",
                "reactor.netty.tcp..",
                "reactor.netty.resources..",
                "org.springframework.web.reactive.function.client..");
    }
}
