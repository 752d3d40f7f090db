package io.seckill.common.plumbing.kafka;

import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.listener.CommonErrorHandler;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.RetryListener;
import org.springframework.util.backoff.ExponentialBackOff;

/** What a service needs to consume events without ever skipping one. */
@Configuration(proxyBeanMethods = false)
@Import({TopicCreation.class, EventReader.class, EventWriter.class, RecordTimes.class, ClientRenewal.class})
public class EventConsuming {
    private static final Logger log = LoggerFactory.getLogger(EventConsuming.class);

    /** spring-kafka's own handler gives up after ten tries, or at once for some exceptions, and skips the batch. */
    @Bean
    CommonErrorHandler retryForEver() {
        ExponentialBackOff backOff = new ExponentialBackOff(50, 1.5);
        backOff.setMaxInterval(2_000);
        DefaultErrorHandler handler = new DefaultErrorHandler(backOff);
        handler.setClassifications(Map.of(), true);
        handler.setRetryListeners(new RetryListener() {
            @Override
            public void failedDelivery(ConsumerRecord<?, ?> record, @Nullable Exception failure, int attempt) {
                // Listeners take batches, so only the other method is called.
            }

            @Override
            public void failedDelivery(ConsumerRecords<?, ?> records, Exception failure, int attempt) {
                log.warn(
                        "Attempt {} at a batch of {} events failed; it is retried until it succeeds: {}",
                        attempt,
                        records.count(),
                        NestedExceptionUtils.getMostSpecificCause(failure).toString());
            }
        });
        return handler;
    }
}
