package io.seckill.orders;

import io.seckill.fixture.architecture.Architecture;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private final Architecture architecture = new Architecture(OrderApplication.class);

    @Test
    void isPackagedByFeature() {
        architecture.checkPackagedByFeature();
    }

    @Test
    void goesByTheAgreedTime() {
        architecture.checkNoMachineClock();
    }

    @Test
    void onlyTheProvidersTouchTheirSdks() {
        architecture.checkOnly(List.of("provider"), "com.stripe..", "com.alipay..", "com.wechat..");
    }

    @Test
    void onlyTheListenersReleasesAndTheFeedTouchKafka() {
        architecture.checkOnly(
                List.of("ticket", "placement", "release", "feed"), "org.apache.kafka..", "org.springframework.kafka..");
    }
}
