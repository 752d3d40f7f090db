package io.seckill.engine.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.engine.purchase.TestBuyer;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.fixture.contracts.Stubs;
import io.seckill.fixture.contracts.TestKafka;
import io.seckill.fixture.servers.Servers;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.mock.env.MockEnvironment;

class PurchasePublisherTest {

    private final LoadedSale sale = TestRedis.open(1, 10);
    private final Purchase purchase = TestBuyer.buy(sale, "alice", "k", "a");

    private final WarmUpSales warmUpSales = new WarmUpSales(
            new InternalSecret(new MockEnvironment().withProperty("seckill.internal-secret", Stubs.SECRET)));
    private final WarmUpTopic warmUpTopic = new WarmUpTopic();
    private DefaultKafkaProducerFactory<String, byte[]> producers;

    @BeforeAll
    static void topic() {
        new KafkaAdmin(Map.of("bootstrap.servers", Servers.kafkaServers()))
                .createOrModifyTopics(new NewTopic(Topics.PURCHASES, 2, (short) 1));
    }

    @Test
    void theOutboxEntryIsClearedOnlyAfterKafkaHasThePurchase() {
        PurchasePublisher publisher = publisher(Servers.kafkaServers(), 60_000);
        publisher.clearAcknowledged();
        assertThat(entries()).containsExactly(purchase.orderId());

        assertThat(publisher.start(TestRedis.keys(sale), purchase, null).join()).isTrue();
        publisher.clearAcknowledged();

        assertThat(entries()).isEmpty();
        assertThat(Json.read(
                        TestKafka.await(Topics.PURCHASES, purchase.eventKey(), 1)
                                .get(0)
                                .value(),
                        Purchase.class))
                .isEqualTo(purchase);
    }

    @Test
    void withNoAnswerFromKafkaThePurchaseStaysPendingAndKeepsItsUnits() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            PurchasePublisher publisher = publisher("127.0.0.1:" + silent.getLocalPort(), 2_500);
            List<String> before = TestRedis.dump(sale);

            assertThat(publisher.send(TestRedis.keys(sale), purchase, null).block())
                    .isFalse();
            assertThat(publisher.start(TestRedis.keys(sale), purchase, null).join())
                    .isFalse();
            publisher.destroy();

            assertThat(TestRedis.dump(sale)).isEqualTo(before);
        }
    }

    @Test
    void theWarmUpGoesOnWithoutKafkaOnceItsTopicHasFailed() throws IOException {
        Purchase load = Json.read(Json.text(purchase).replace(sale.id(), warmUpSales.open()), Purchase.class);
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            PurchasePublisher publisher = publisher("127.0.0.1:" + silent.getLocalPort(), 200);

            assertThat(publisher.start(TestRedis.keys(sale), load, null).join()).isTrue();
            assertThat(warmUpTopic.isUsable()).isFalse();
            assertThat(publisher.start(TestRedis.keys(sale), purchase, null).join())
                    .isFalse();
        }
    }

    @Test
    void anOverdueEntryIsHandedToOneSweeperAtATime() {
        Duration hour = Duration.ofHours(1);
        assertThat(overdue(hour)).isEmpty();
        TestRedis.REDIS.opsForZSet().add(TestRedis.keys(sale).outbox(), purchase.orderId(), 1);

        assertThat(overdue(hour)).containsExactly(purchase);
        assertThat(overdue(hour)).isEmpty();
        assertThat(entries()).containsExactly(purchase.orderId());
    }

    private List<Purchase> overdue(Duration age) {
        return Outbox.PURCHASES
                .takeOverdue(TestRedis.STORE, sale, TestRedis.keys(sale), age, 10)
                .block()
                .events();
    }

    private Set<String> entries() {
        return TestRedis.REDIS.opsForZSet().range(TestRedis.keys(sale).outbox(), 0, -1);
    }

    private PurchasePublisher publisher(String servers, int blockMillis) {
        producers = new DefaultKafkaProducerFactory<>(
                Map.of("bootstrap.servers", servers, "max.block.ms", blockMillis),
                new StringSerializer(),
                new ByteArraySerializer());
        return new PurchasePublisher(
                new EventSender(new KafkaTemplate<>(producers), warmUpSales, warmUpTopic), TestRedis.STORE);
    }

    @AfterEach
    void closeProducer() {
        if (producers != null) {
            producers.destroy();
        }
    }

    @Test
    void aFlushEmptiesTheOutboxEvenOfEntriesWhoseReservationsAreLost() {
        TestRedis.REDIS.opsForZSet().add(TestRedis.keys(sale).outbox(), "lost", 1);

        publisher(Servers.kafkaServers(), 60_000).flush(sale, TestRedis.keys(sale));

        assertThat(entries()).isEmpty();
        assertThat(TestKafka.await(Topics.PURCHASES, purchase.eventKey(), 1)
                        .get(0)
                        .value())
                .contains(purchase.orderId());
    }
}
