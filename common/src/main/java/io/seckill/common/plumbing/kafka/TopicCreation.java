package io.seckill.common.plumbing.kafka;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.event.Topics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Import;
import org.springframework.kafka.core.KafkaAdmin;

/** Holds a service's start until Kafka answers and has the topics, but never for the warm-up's. It changes no topic that exists. */
@Import(WarmUpTopic.class)
public final class TopicCreation implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(TopicCreation.class);
    private static final int ATTEMPT_MILLIS = 5_000;

    private final KafkaAdmin kafka;
    private final WarmUpTopic warmUp;
    private final int partitions;
    private final OutageLog waiting = new OutageLog(log);

    TopicCreation(KafkaAdmin kafka, WarmUpTopic warmUp, @Value("${seckill.kafka.partitions:12}") int partitions) {
        if (partitions < 1) {
            throw new SettingException("SECKILL_KAFKA_PARTITIONS must be at least 1.");
        }
        this.kafka = kafka;
        this.warmUp = warmUp;
        this.partitions = partitions;
    }

    @Override
    public void afterPropertiesSet() throws InterruptedException {
        try (Admin admin = Admin.create(kafka.getConfigurationProperties())) {
            while (!createMissing(admin)) {
                Thread.sleep(250);
            }
        }
    }

    private boolean createMissing(Admin admin) throws InterruptedException {
        Set<String> existing;
        try {
            existing = admin.listTopics(new ListTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                    .names()
                    .get();
        } catch (ExecutionException e) {
            waiting.warn("Waiting for Kafka, and trying again", e);
            return false;
        }
        List<String> missing =
                Topics.ALL.stream().filter(topic -> !existing.contains(topic)).toList();
        if (missing.isEmpty()) {
            return true;
        }
        Map<String, KafkaFuture<Void>> created = admin.createTopics(
                        missing.stream().map(this::newTopic).toList(),
                        new CreateTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                .values();
        Throwable warmUpRefusal = null;
        for (String topic : missing) {
            Throwable refusal = refusalOf(requireNonNull(created.get(topic)));
            if (topic.equals(Topics.WARM_UP)) {
                warmUpRefusal = refusal;
            } else if (refusal != null) {
                waiting.warn(
                        "Waiting for the topic " + topic + ". Create it, or let this user describe and create it",
                        refusal);
                return false;
            }
        }
        if (warmUpRefusal != null) {
            warmUp.giveUp(warmUpRefusal);
        }
        return true;
    }

    private NewTopic newTopic(String name) {
        return new NewTopic(name, Optional.of(partitions), Optional.empty())
                .configs(
                        name.equals(Topics.WARM_UP)
                                ? Map.of("retention.ms", "60000", "segment.ms", "60000")
                                : Map.of());
    }

    /** Null also if another service was quicker. */
    private static @Nullable Throwable refusalOf(KafkaFuture<Void> creation) throws InterruptedException {
        try {
            creation.get();
            return null;
        } catch (ExecutionException e) {
            return e.getCause() instanceof TopicExistsException ? null : e;
        }
    }
}
