package io.seckill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.fixture.contracts.Stubs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.support.SpringFactoriesLoader;
import org.springframework.kafka.config.ConcurrentKafkaListenerContainerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;

/** A purchase needs Lettuce, Redisson's lock for the load, and Kafka's admin client and producer. */
@Tag("slow")
@ExtendWith(OutputCaptureExtension.class)
class SecuredServersTest {
    private static SecuredServers servers;
    private static String kafka;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        servers = new SecuredServers(folder);
        kafka = servers.startKafka();
    }

    @AfterAll
    static void stop() throws IOException {
        servers.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standalone", "sentinel", "cluster", "cluster-on-one-host"})
    @Timeout(300)
    void sellsOverTlsWithPasswordsAndNoRightToCreateATopic(String mode) throws Exception {
        String[] settings = Stream.of(
                        "server.port=0",
                        "server.address=127.0.0.1",
                        "management.server.port=-1",
                        "seckill.internal-secret=" + Stubs.SECRET,
                        "seckill.services.stock=" + Stubs.of("stock-service").url(),
                        "seckill.repair.differences=false",
                        "seckill.warm-up.enabled=false",
                        "seckill.redis.url=rediss://shop:" + SecuredServers.PASSWORD + "@127.0.0.1:"
                                + servers.startRedis(mode),
                        "seckill.redis.mode=" + mode.replace("-on-one-host", ""),
                        "seckill.redis.one-host=" + mode.endsWith("one-host"),
                        "seckill.redis.ca-file=" + servers.certificate,
                        "seckill.redis.sentinel-master=" + (mode.equals("sentinel") ? "shop" : ""),
                        "seckill.redis.sentinel-password=sentinel-" + SecuredServers.PASSWORD,
                        "seckill.kafka.servers=" + kafka,
                        "seckill.kafka.partitions=1",
                        "seckill.kafka.ca-file=" + servers.certificate,
                        "seckill.kafka.sasl-mechanism=PLAIN",
                        "seckill.kafka.user=shop",
                        "seckill.kafka.password=" + SecuredServers.PASSWORD)
                .map(setting -> "--" + setting)
                .toArray(String[]::new);

        try (ConfigurableApplicationContext service = SpringApplication.run(SeckillApplication.class, settings)) {
            await().atMost(Duration.ofSeconds(60))
                    .untilAsserted(() -> assertThat(RestAssured.given()
                                    .header(InternalHeaders.SECRET, Stubs.SECRET)
                                    .contentType("application/json")
                                    .body(Json.text(List.of(Call.ofPurchase(
                                            "spring-drop",
                                            new VerifiedBuyer("secure", BuyerRisk.GOOD, false, null),
                                            List.of("k"),
                                            "{\"sku\": \"shoe-42\"}".getBytes(UTF_8)))))
                                    .post("http://127.0.0.1:"
                                            + service.getEnvironment().getProperty("local.server.port")
                                            + "/internal/v1/purchases")
                                    .asString())
                            .contains("ACCEPTED"));
            assertThat(service.getBean(WarmUpTopic.class).isUsable()).isFalse();
        }
    }

    /** The consumer has the settings that stock-service and order-service import. */
    @Test
    void aConsumerThatKafkaRefusedGoesOnOnceItHasTheRight(CapturedOutput log) {
        new ApplicationContextRunner()
                .withPropertyValues(
                        "seckill.kafka.servers=" + kafka,
                        "seckill.kafka.ca-file=" + servers.certificate,
                        "seckill.kafka.sasl-mechanism=PLAIN",
                        "seckill.kafka.user=shop",
                        "seckill.kafka.password=" + SecuredServers.PASSWORD,
                        "spring.config.location=classpath:seckill-kafka-defaults.yml",
                        "spring.kafka.consumer.group-id=refused")
                .withInitializer(new ConfigDataApplicationContextInitializer())
                .withInitializer(SecuredServersTest::initializeAsAService)
                .withConfiguration(AutoConfigurations.of(KafkaAutoConfiguration.class))
                .run(context -> {
                    ConcurrentMessageListenerContainer<?, ?> consumer = ((ConcurrentKafkaListenerContainerFactory<?, ?>)
                                    context.getBean("kafkaListenerContainerFactory"))
                            .createContainer(Topics.RELEASES);
                    consumer.setupMessageListener((BatchMessageListener<Object, Object>) batch -> {});
                    consumer.start();
                    try {
                        await().atMost(Duration.ofSeconds(60))
                                .until(() -> log.getAll().contains("GroupAuthorizationException"));

                        servers.allowGroup("refused");

                        await().atMost(Duration.ofSeconds(60))
                                .untilAsserted(() -> assertThat(consumer.getAssignedPartitions())
                                        .isNotEmpty());
                    } finally {
                        consumer.stop();
                    }
                });
    }

    @SuppressWarnings("unchecked")
    private static void initializeAsAService(ConfigurableApplicationContext context) {
        for (ApplicationContextInitializer<ConfigurableApplicationContext> initializer :
                SpringFactoriesLoader.loadFactories(ApplicationContextInitializer.class, null)) {
            if (initializer.getClass().getName().startsWith("io.seckill.")) {
                initializer.initialize(context);
            }
        }
    }
}
