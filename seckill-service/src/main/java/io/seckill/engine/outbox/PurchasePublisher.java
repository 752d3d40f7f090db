package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.plumbing.kafka.WarmUpTopic;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Takes purchases from Redis's outbox to Kafka. */
@Component
public class PurchasePublisher extends OutboxPublisher<Purchase> {
    private interface Publisher {
        Mono<?> publish(Purchase purchase, @Nullable String trace);
    }

    private final Function<String, Publisher> publishers;

    PurchasePublisher(
            KafkaTemplate<String, byte[]> kafka, RedisStore redis, WarmUpSales warmUp, WarmUpTopic warmUpTopic) {
        super(Outbox.PURCHASES, kafka, redis);
        this.publishers = warmUp.<Publisher>choose(
                (purchase, trace) -> write(Topics.PURCHASES, purchase, trace),
                (purchase, trace) -> warmUpTopic.isUsable()
                        ? write(Topics.WARM_UP, purchase, trace)
                                .doOnError(warmUpTopic::giveUp)
                                .onErrorReturn(purchase)
                        : Mono.just(purchase));
    }

    @Override
    String nameOf(Purchase purchase) {
        return purchase.orderId();
    }

    @Override
    Mono<?> publish(ShardKeys shard, Purchase purchase, @Nullable String trace) {
        return publishers.apply(purchase.saleId()).publish(purchase, trace);
    }

    private Mono<Object> write(String topic, Purchase purchase, @Nullable String trace) {
        return Mono.fromFuture(() -> kafka.send(EventWriter.recordOf(topic, purchase.eventKey(), purchase, trace)));
    }
}
