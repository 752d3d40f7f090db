package io.seckill.common.plumbing.kafka;

import io.seckill.common.plumbing.startup.SettingException;
import io.seckill.common.wire.event.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;

/** What a topic gets that Seckill creates. */
record TopicSettings(int partitions, int retentionDays) {
    static final int COPIES = 3;

    TopicSettings {
        if (partitions < 1) {
            throw new SettingException("SECKILL_KAFKA_PARTITIONS must be at least 1.");
        }
        if (retentionDays < 1) {
            throw new SettingException("SECKILL_KAFKA_RETENTION_DAYS must be at least 1.");
        }
    }

    NewTopic topic(String name, int brokers) {
        Map<String, String> settings = new HashMap<>();
        if (name.equals(Topics.WARM_UP)) {
            settings.put(TopicConfig.RETENTION_MS_CONFIG, "60000");
            settings.put(TopicConfig.SEGMENT_MS_CONFIG, "60000");
        } else {
            // A restore needs every record of that time, whatever the broker would do to a large topic or a repeated
            // key.
            settings.put(
                    TopicConfig.RETENTION_MS_CONFIG,
                    Long.toString(Duration.ofDays(retentionDays).toMillis()));
            settings.put(TopicConfig.RETENTION_BYTES_CONFIG, "-1");
            settings.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_DELETE);
        }
        if (brokers >= COPIES) {
            settings.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, "2");
        }
        return new NewTopic(name, partitions, (short) Math.min(COPIES, brokers)).configs(settings);
    }
}
