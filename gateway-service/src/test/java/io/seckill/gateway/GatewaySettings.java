package io.seckill.gateway;

import io.seckill.fixture.contracts.TestSettings;
import io.seckill.gateway.auth.TestTokens;
import java.util.List;
import org.springframework.test.context.DynamicPropertyRegistry;
import reactor.netty.DisposableServer;

/** A gateway under test with a real Redis, which takes the tokens of {@link TestTokens}. */
public final class GatewaySettings {
    public static final String OPERATOR_KEY = "the-operators-key-of-this-test";

    private GatewaySettings() {}

    /** One server of the test stands in for all three services. */
    public static void inFrontOf(DisposableServer services, DynamicPropertyRegistry registry) {
        TestSettings settings = new TestSettings(registry)
                .withRedis()
                .with("seckill.jwt.secret", TestTokens.SECRET)
                .with("seckill.api-keys", "ops:operator:" + OPERATOR_KEY);
        for (String name : List.of("stock", "order", "seckill")) {
            settings.with("seckill.services." + name, "http://127.0.0.1:" + services.port());
        }
    }
}
