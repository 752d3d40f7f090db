package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.event.Topics;
import io.seckill.engine.redis.TestRedis;
import io.seckill.fixture.servers.Servers;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;

/** Lets the tests of other features publish to the real Kafka. */
public final class TestPublishers {
    public static final TicketPublisher TICKETS = tickets();

    private TestPublishers() {}

    private static TicketPublisher tickets() {
        Map<String, Object> servers = Map.of("bootstrap.servers", Servers.kafkaServers());
        new KafkaAdmin(servers).createOrModifyTopics(new NewTopic(Topics.TICKETS, 2, (short) 1));
        KafkaTemplate<String, byte[]> kafka = new KafkaTemplate<>(
                new DefaultKafkaProducerFactory<>(servers, new StringSerializer(), new ByteArraySerializer()));
        // The first send is slow, and a join waits only so long.
        IntStream.range(0, 2)
                .forEach(partition -> kafka.send(Topics.TICKETS, partition, "first", new byte[0])
                        .join());
        return new TicketPublisher(
                new EventSender(kafka, new WarmUpSales("w.open", "w.out", "w.line"), new WarmUpTopic()),
                TestRedis.STORE);
    }
}
