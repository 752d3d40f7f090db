package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.Topics;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Takes purchases from Redis's outbox to Kafka. */
@Component
public class PurchasePublisher extends OutboxPublisher<Purchase> {
    PurchasePublisher(EventSender kafka, RedisStore redis) {
        super(Outbox.PURCHASES, kafka, redis);
    }

    @Override
    String nameOf(Purchase purchase) {
        return purchase.orderId();
    }

    @Override
    Mono<?> publish(ShardKeys shard, Purchase purchase, @Nullable String trace) {
        return kafka.send(
                purchase.saleId(), EventWriter.recordOf(Topics.PURCHASES, purchase.eventKey(), purchase, trace));
    }
}
