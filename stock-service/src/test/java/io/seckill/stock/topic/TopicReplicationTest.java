package io.seckill.stock.topic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.wire.event.Topics;
import io.seckill.stock.StockTest;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.kafka.core.KafkaAdmin;

@ExtendWith(OutputCaptureExtension.class)
class TopicReplicationTest extends StockTest {
    @ParameterizedTest
    @CsvSource({"1, 1, true", "1, 2, true", "1, , true", "3, 1, true", "3, 2, false", "2, 2, false", "3, , false"})
    void aTopicIsAtRiskIfOneBrokersWordIsEnough(int replicas, Integer minInSync, boolean atRisk) {
        assertThat(new Topic("t", replicas, minInSync).atRisk()).isEqualTo(atRisk);
    }

    @Test
    void aSingleBrokerIsShownInTheMetricsAndWarnedOfOnce(@Autowired KafkaAdmin kafka, CapturedOutput log) {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> operator("").get("/admin/v1/topics").statusCode() == 200);
        int start = log.getAll().length();
        MeterRegistry meters = new SimpleMeterRegistry();
        Backlog backlog = new Backlog(kafka);
        TopicReplication replication = new TopicReplication(backlog, meters);
        try {
            await().atMost(Duration.ofSeconds(60)).until(() -> {
                replication.read();
                return !replication.topics().isEmpty();
            });
            assertThat(replication.topics()).contains(new Topic(Topics.PURCHASES, 1, 1));
            for (String gauge : List.of("seckill.topic.replicas", "seckill.topic.min.insync.replicas")) {
                assertThat(meters.get(gauge)
                                .tag("topic", Topics.PURCHASES)
                                .gauge()
                                .value())
                        .isEqualTo(1);
            }
            replication.read();
        } finally {
            backlog.destroy();
        }

        assertThat(log.getAll().substring(start))
                .containsOnlyOnce(Topics.PURCHASES + " has 1 replica(s) and min.insync.replicas=1");
    }

    @Test
    void aNewTopicKeepsEveryRecordForFifteenDays(@Autowired KafkaAdmin kafka) throws Exception {
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, Topics.ORDER_EVENTS);
        try (Admin admin = Admin.create(kafka.getConfigurationProperties())) {
            Config settings = admin.describeConfigs(List.of(topic)).all().get().get(topic);

            assertThat(Duration.ofMillis(
                            Long.parseLong(settings.get("retention.ms").value())))
                    .hasDays(15);
            assertThat(List.of("retention.bytes", "cleanup.policy"))
                    .map(name -> settings.get(name).source())
                    .containsOnly(ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG);
        }
    }
}
