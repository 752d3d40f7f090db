package io.seckill.system.fault;

import static org.awaitility.Awaitility.await;

import io.seckill.system.drill.Checker;
import io.seckill.system.stack.Broker;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Kafka delivers twice, elsewhere, or nonsense. */
final class KafkaFaults {
    private KafkaFaults() {}

    static List<Fault> all() {
        return List.of(
                new Fault("every event delivered twice", Checker.Loss.NONE, KafkaFaults::echo),
                new Fault("a consumer rebalance", Checker.Loss.NONE, KafkaFaults::rebalance),
                new Fault(
                        "a poison record in each topic",
                        Checker.Loss.NONE,
                        drill -> Broker.TOPICS.forEach(topic ->
                                drill.stack.broker.send(topic, drill.shoppers.sale + "/buyer-1", "{\"orderId\": 1"))));
    }

    /** Selling has to go on while the broker is dead. */
    static Fault leaderKilled() {
        return new Fault("the leader of three Kafka brokers killed", Checker.Loss.NONE, drill -> {
            Broker kafka = drill.stack.broker;
            await().atMost(Stack.PATIENCE)
                    .until(() -> kafka.firstPartition().isr().size() == 3);
            drill.stack.without(
                    List.of("kafka-" + kafka.firstPartition().leader().id()), drill::sellOn);
        });
    }

    private static void echo(Drill drill) {
        AtomicBoolean on = new AtomicBoolean(true);
        AtomicInteger echoed = new AtomicInteger();
        CompletableFuture<Void> copying = CompletableFuture.runAsync(
                () -> {
                    try (KafkaConsumer<String, String> consumer = drill.stack.broker.consumer(
                                    UUID.randomUUID().toString());
                            KafkaProducer<String, String> producer = drill.stack.broker.producer()) {
                        consumer.subscribe(Broker.TOPICS);
                        while (on.get()) {
                            for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(200))) {
                                if (record.key().startsWith(drill.shoppers.sale)
                                        && record.headers().lastHeader("echo") == null) {
                                    ProducerRecord<String, String> again =
                                            new ProducerRecord<>(record.topic(), record.key(), record.value());
                                    again.headers().add("echo", new byte[0]);
                                    Future<RecordMetadata> unused =
                                            producer.send(again, (sent, failure) -> echoed.incrementAndGet());
                                }
                            }
                        }
                    }
                },
                task -> new Thread(task).start());
        drill.lasting.add(() -> {
            on.set(false);
            copying.join();
        });
        await().atMost(Stack.PATIENCE).until(() -> echoed.get() >= 2 * drill.shoppers.history.accepted());
    }

    /** A stranger joins each group, takes its turn in the assignment, commits nothing, and leaves. */
    private static void rebalance(Drill drill) {
        for (String group : List.of("seckill-stock", "seckill-orders")) {
            try (KafkaConsumer<String, String> stranger = drill.stack.broker.consumer(group)) {
                stranger.subscribe(List.of(Broker.TOPICS.get(0)));
                await().pollInSameThread().atMost(Stack.PATIENCE).until(() -> {
                    stranger.poll(Duration.ofMillis(200));
                    return stranger.groupMetadata().generationId() > 0;
                });
                Drill.lastFor(1);
            }
        }
    }
}
