package io.seckill.common.plumbing.kafka;

import io.seckill.common.wire.event.Topics;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/**
 * Whether the warm-up may publish. A managed Kafka can refuse its topic, and a send to a missing topic would hold up the
 * producer that real purchases share. So after one failure the warm-up leaves Kafka out, until the service restarts.
 */
public final class WarmUpTopic {
    private final AtomicBoolean usable = new AtomicBoolean(true);

    public boolean isUsable() {
        return usable.get();
    }

    public void giveUp(Throwable cause) {
        if (usable.getAndSet(false)) {
            LoggerFactory.getLogger(WarmUpTopic.class)
                    .warn(
                            "The warm-up goes on without Kafka, because it cannot use the topic {}: {}",
                            Topics.WARM_UP,
                            NestedExceptionUtils.getMostSpecificCause(cause).toString());
        }
    }
}
