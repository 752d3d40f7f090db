package io.seckill.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.listener.ConcurrentMessageListenerContainer;
import org.springframework.kafka.listener.MessageListenerContainer;

@Tag("slow")
class ClientRenewalTest extends OrderTest {
    @Test
    void aConsumerThatHasFallenSilentIsReplacedAndAnIdleOneIsNot(@Autowired KafkaListenerEndpointRegistry registry) {
        List<MessageListenerContainer> all = List.copyOf(registry.getListenerContainers());
        var silent = (ConcurrentMessageListenerContainer<?, ?>) all.get(0);
        var idle = (ConcurrentMessageListenerContainer<?, ?>) all.get(1);
        Object idleConsumer = idle.getContainers().get(0);

        silent.getContainers().forEach(MessageListenerContainer::stop);
        assertThat(silent.getAssignedPartitions()).isEmpty();

        await().atMost(PATIENCE.multipliedBy(2))
                .until(silent::getAssignedPartitions, (Collection<?> some) -> !some.isEmpty());
        assertThat(idle.getContainers().get(0)).isSameAs(idleConsumer);
    }
}
