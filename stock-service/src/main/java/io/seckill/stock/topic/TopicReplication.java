package io.seckill.stock.topic;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.metrics.PolledGauges;
import io.seckill.common.wire.event.Topics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.function.DoubleConsumer;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Says so when Kafka may acknowledge a purchase that only one broker has, which voids the promise that none is lost. */
@Component
public class TopicReplication {
    private static final Logger log = LoggerFactory.getLogger(TopicReplication.class);
    private static final List<String> NAMES = List.of(
            Topics.PURCHASES, Topics.RELEASES, Topics.VERDICTS, Topics.TICKETS, Topics.SALES, Topics.ORDER_EVENTS);

    private record Gauges(DoubleConsumer replicas, DoubleConsumer minInSync) {}

    private final Backlog backlog;
    private final PolledGauges polled;
    private final Map<String, Gauges> gauges = new HashMap<>();
    private volatile List<Topic> topics = List.of();

    TopicReplication(Backlog backlog, MeterRegistry meters) {
        this.backlog = backlog;
        this.polled = new PolledGauges(meters, "kafka");
        NAMES.forEach(name -> gauges.put(
                name,
                new Gauges(
                        polled.gauge("seckill.topic.replicas", "topic", name),
                        polled.gauge("seckill.topic.min.insync.replicas", "topic", name))));
    }

    /** As they were last read; none before that. */
    public List<Topic> topics() {
        return topics;
    }

    @Scheduled(fixedDelay = 5_000)
    void read() {
        polled.take(() -> {
            List<Topic> now = NAMES.stream()
                    .map(name -> new Topic(name, replicas(name), minInSyncReplicas(name)))
                    .toList();
            for (Topic topic : now) {
                Gauges ofTopic = requireNonNull(gauges.get(topic.name()));
                ofTopic.replicas().accept(topic.replicas());
                ofTopic.minInSync().accept(topic.minInSyncReplicas() == null ? Double.NaN : topic.minInSyncReplicas());
                if (topic.atRisk() && !topics.contains(topic)) {
                    log.warn(
                            "The topic {} has {} replica(s) and min.insync.replicas={}, so one broker's loss can lose "
                                    + "accepted purchases. In production, give it 3 and 2",
                            topic.name(),
                            topic.replicas(),
                            Objects.toString(topic.minInSyncReplicas(), "unknown"));
                }
            }
            topics = now;
        });
    }

    private int replicas(String name) {
        return answer(backlog.admin().describeTopics(List.of(name)).allTopicNames()).values().stream()
                .flatMap(topic -> topic.partitions().stream())
                .mapToInt(partition -> partition.replicas().size())
                .min()
                .orElseThrow();
    }

    private @Nullable Integer minInSyncReplicas(String name) {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, name);
        try {
            Config settings = requireNonNull(
                    answer(backlog.admin().describeConfigs(List.of(topic)).all())
                            .get(topic));
            ConfigEntry setting = settings.get(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG);
            return setting == null ? null : Integer.valueOf(setting.value());
        } catch (CompletionException e) {
            if (e.getCause() instanceof AuthorizationException) {
                return null;
            }
            throw e;
        }
    }

    private static <T> T answer(KafkaFuture<T> call) {
        return call.toCompletionStage().toCompletableFuture().join();
    }
}
