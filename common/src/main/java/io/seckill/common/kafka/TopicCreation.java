package io.seckill.common.kafka;

import io.seckill.common.event.Topics;
import io.seckill.common.startup.SettingException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.errors.TopicExistsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.kafka.core.KafkaAdmin;

/** Holds a service's start until Kafka answers and has the topics. It never changes a topic that exists. */
public final class TopicCreation implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(TopicCreation.class);
    private static final int ATTEMPT_MILLIS = 5_000;

    private final KafkaAdmin kafka;
    private final int partitions;

    TopicCreation(KafkaAdmin kafka, @Value("${seckill.kafka.partitions:12}") int partitions) {
        if (partitions < 1) {
            throw new SettingException("SECKILL_KAFKA_PARTITIONS must be at least 1.");
        }
        this.kafka = kafka;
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
        try {
            Set<String> existing = admin.listTopics(new ListTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                    .names()
                    .get();
            List<NewTopic> missing = Topics.ALL.stream()
                    .filter(topic -> !existing.contains(topic))
                    .map(topic -> new NewTopic(topic, Optional.of(partitions), Optional.empty())
                            .configs(
                                    topic.equals(Topics.WARM_UP)
                                            ? Map.of("retention.ms", "60000", "segment.ms", "60000")
                                            : Map.of()))
                    .toList();
            admin.createTopics(missing, new CreateTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                    .all()
                    .get();
            return true;
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TopicExistsException)) {
                log.warn("Waiting for Kafka, and trying again: {}", e.getMessage());
            }
            return false;
        }
    }
}
