package io.seckill.system.stack;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The stack's Kafka, as an outsider reaches it. */
public record Broker(String servers) {
    public static final List<String> TOPICS =
            List.of("seckill.purchases.v1", "seckill.verdicts.v1", "seckill.releases.v1", "seckill.tickets.v1");

    public void send(String topic, String key, String value) {
        try (KafkaProducer<String, String> producer = producer()) {
            producer.send(new ProducerRecord<>(topic, key, value)).get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Partition 0 of the purchases. */
    public TopicPartitionInfo firstPartition() {
        return administer(admin -> admin.describeTopics(List.of(TOPICS.get(0))).allTopicNames())
                .get(TOPICS.get(0))
                .partitions()
                .get(0);
    }

    /** As if all of the topic's records were past their retention. */
    public void expire(String topic) {
        administer(admin -> admin.deleteRecords(Map.of(
                        new TopicPartition(topic, 0),
                        RecordsToDelete.beforeOffset(-1),
                        new TopicPartition(topic, 1),
                        RecordsToDelete.beforeOffset(-1)))
                .all());
    }

    private <T> T administer(Function<Admin, KafkaFuture<T>> call) {
        try (Admin admin = Admin.create(Map.<String, Object>of("bootstrap.servers", servers))) {
            return call.apply(admin).toCompletionStage().toCompletableFuture().join();
        }
    }

    public KafkaProducer<String, String> producer() {
        return new KafkaProducer<>(
                Map.of("bootstrap.servers", servers), new StringSerializer(), new StringSerializer());
    }

    /** It commits nothing. */
    public KafkaConsumer<String, String> consumer(String group) {
        return new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        servers,
                        "group.id",
                        group,
                        "enable.auto.commit",
                        false,
                        "auto.offset.reset",
                        "earliest"),
                new StringDeserializer(),
                new StringDeserializer());
    }
}
