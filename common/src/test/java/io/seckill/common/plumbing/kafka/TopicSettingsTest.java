package io.seckill.common.plumbing.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.event.Topics;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicSettingsTest {
    @ParameterizedTest
    @CsvSource({"1, 1,", "2, 2,", "3, 3, 2", "9, 3, 2"})
    void aTopicGetsUpToThreeCopiesAndTwoOfThreeMustHaveARecord(int brokers, short copies, String minInSync) {
        NewTopic topic = new TopicSettings(12, 15).topic(Topics.PURCHASES, brokers);

        assertThat(topic.replicationFactor()).isEqualTo(copies);
        assertThat(topic.configs().get("min.insync.replicas")).isEqualTo(minInSync);
    }

    @Test
    void aRetentionOfNoDaysIsRefusedByItsName() {
        assertThatThrownBy(() -> new TopicSettings(12, 0)).hasMessageContaining("SECKILL_KAFKA_RETENTION_DAYS");
    }
}
