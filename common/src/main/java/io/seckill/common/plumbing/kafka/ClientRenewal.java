package io.seckill.common.plumbing.kafka;

import io.seckill.common.plumbing.time.Reading;
import io.seckill.common.wire.problem.ProblemException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.kafka.config.KafkaListenerEndpointRegistry;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Replaces Kafka clients that stand still. Their timers go by the machine's clock, so when that is set back, they wait for it
 * to catch up. A consumer is also replaced once its heartbeats have ended, whatever the cause.
 */
public final class ClientRenewal {
    private static final Logger log = LoggerFactory.getLogger(ClientRenewal.class);
    private static final int MOST_SILENT_SECONDS = 30;
    private static final long MOST_STOPPING_SECONDS = 90;

    private record Pulse(double heartbeats, int silentSeconds) {}

    private final Map<MessageListenerContainer, Pulse> pulses = new HashMap<>();
    private final KafkaListenerEndpointRegistry consumers;
    private final ProducerFactory<?, ?> producers;
    private final Backlog backlog;
    private final ApplicationEventPublisher events;
    private Reading machine = Reading.own("");

    ClientRenewal(
            KafkaListenerEndpointRegistry consumers,
            ProducerFactory<?, ?> producers,
            Backlog backlog,
            ApplicationEventPublisher events) {
        this.consumers = consumers;
        this.producers = producers;
        this.backlog = backlog;
        this.events = events;
    }

    @Scheduled(fixedDelay = 1_000)
    void watch() throws InterruptedException {
        Reading before = machine;
        machine = Reading.own("");
        boolean setBack = machine.isBehind(before);
        if (setBack) {
            log.warn("This machine's clock was set back, so Kafka's clients are replaced");
            backlog.renew();
            producers.reset();
        }
        for (MessageListenerContainer consumer : consumers.getListenerContainers()) {
            if (setBack || hasFallenSilent(consumer)) {
                restart(consumer);
            }
        }
    }

    private boolean hasFallenSilent(MessageListenerContainer consumer) {
        double heartbeats = consumer.metrics().values().stream()
                .flatMap(metrics -> metrics.values().stream())
                .filter(metric -> metric.metricName().name().equals("heartbeat-total"))
                .mapToDouble(metric -> (Double) metric.metricValue())
                .sum();
        Pulse last = pulses.get(consumer);
        int silentSeconds = last != null && last.heartbeats() == heartbeats ? last.silentSeconds() + 1 : 0;
        pulses.put(consumer, new Pulse(heartbeats, silentSeconds % MOST_SILENT_SECONDS));
        if (silentSeconds < MOST_SILENT_SECONDS) {
            return false;
        }
        try {
            backlog.committed(String.valueOf(consumer.getGroupId()));
        } catch (ProblemException kafkaIsAway) {
            return false;
        }
        log.warn("A consumer of {} has been silent for {} s, and is replaced", consumer.getGroupId(), silentSeconds);
        return true;
    }

    /** The new consumer waits for the old one's end, since the two would share their listener. */
    private void restart(MessageListenerContainer consumer) throws InterruptedException {
        CountDownLatch stopped = new CountDownLatch(1);
        consumer.stop(stopped::countDown);
        if (!stopped.await(MOST_STOPPING_SECONDS, TimeUnit.SECONDS)) {
            log.error("A consumer of {} does not stop, so this copy fails its liveness probe", consumer.getGroupId());
            AvailabilityChangeEvent.publish(events, this, LivenessState.BROKEN);
            stopped.await();
            AvailabilityChangeEvent.publish(events, this, LivenessState.CORRECT);
        }
        if (consumers.isRunning()) {
            consumer.start();
        }
    }
}
