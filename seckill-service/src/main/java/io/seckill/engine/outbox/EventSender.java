package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.event.Topics;
import java.util.function.Function;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Hands a sale's events to Kafka. Those of the warm-up's sales go to a topic that nobody reads. */
@Component
class EventSender {
    private final Function<String, Function<ProducerRecord<String, byte[]>, Mono<?>>> senders;

    EventSender(KafkaTemplate<String, byte[]> kafka, WarmUpSales warmUp, WarmUpTopic warmUpTopic) {
        Function<ProducerRecord<String, byte[]>, Mono<Object>> send =
                record -> Mono.fromFuture(() -> kafka.send(record));
        this.senders = warmUp.choose(
                send::apply,
                record -> warmUpTopic.isUsable()
                        ? send.apply(new ProducerRecord<>(
                                        Topics.WARM_UP, null, record.key(), record.value(), record.headers()))
                                .doOnError(warmUpTopic::giveUp)
                                .onErrorReturn(record)
                        : Mono.just(record));
    }

    /** It has a value once Kafka has the record. */
    Mono<?> send(String saleId, ProducerRecord<String, byte[]> record) {
        return senders.apply(saleId).apply(record);
    }
}
