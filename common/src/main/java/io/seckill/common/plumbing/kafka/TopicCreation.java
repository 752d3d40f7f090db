package io.seckill.common.plumbing.kafka;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.background.OutageLog;
import io.seckill.common.wire.event.Topics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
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
    private final TopicSettings settings;
    private final OutageLog waiting = new OutageLog(log);

    TopicCreation(
            KafkaAdmin kafka,
            WarmUpTopic warmUp,
            @Value("${seckill.kafka.partitions:12}") int partitions,
            @Value("${seckill.kafka.retention-days:15}") int retentionDays) {
        this.kafka = kafka;
        this.warmUp = warmUp;
        this.settings = new TopicSettings(partitions, retentionDays);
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
        List<String> missing;
        int brokers;
        try {
            Set<String> existing = admin.listTopics(new ListTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                    .names()
                    .get();
            missing = Topics.ALL.stream()
                    .filter(topic -> !existing.contains(topic))
                    .toList();
            if (missing.isEmpty()) {
                return true;
            }
            brokers = admin.describeCluster(new DescribeClusterOptions().timeoutMs(ATTEMPT_MILLIS))
                    .nodes()
                    .get()
                    .size();
        } catch (ExecutionException e) {
            waiting.warn("Waiting for Kafka, and trying again", e);
            return false;
        }
        if (brokers < TopicSettings.COPIES
                && !missing.equals(List.of(Topics.WARM_UP))
                && lacksBrokers(admin, missing.get(0))) {
            waiting.warn("Waiting for Kafka to have as many brokers as its default.replication.factor");
            return false;
        }
        Map<String, KafkaFuture<Void>> created = admin.createTopics(
                        missing.stream()
                                .map(name -> settings.topic(name, brokers))
                                .toList(),
                        new CreateTopicsOptions().timeoutMs(ATTEMPT_MILLIS))
                .values();
        Throwable warmUpRefusal = null;
        for (String topic : missing) {
            Throwable refusal = refusalOf(requireNonNull(created.get(topic)));
            if (topic.equals(Topics.WARM_UP)) {
                warmUpRefusal = refusal;
            } else if (refusal != null) {
                waiting.warn(
                        "Waiting for the topic " + topic + ". Create it, or let this user describe and create it. If"
                                + " Kafka allows no " + settings.retentionDays()
                                + " days of retention, lower SECKILL_KAFKA_RETENTION_DAYS",
                        refusal);
                return false;
            }
        }
        if (warmUpRefusal != null) {
            warmUp.giveUp(warmUpRefusal);
        }
        return true;
    }

    /** A cluster that is still starting must not get topics with fewer copies than it is meant to keep. */
    private static boolean lacksBrokers(Admin admin, String topic) throws InterruptedException {
        Throwable refusal = refusalOf(admin.createTopics(
                        List.of(new NewTopic(topic, Optional.of(1), Optional.empty())),
                        new CreateTopicsOptions().validateOnly(true).timeoutMs(ATTEMPT_MILLIS))
                .all());
        return refusal != null && refusal.getCause() instanceof InvalidReplicationFactorException;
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
