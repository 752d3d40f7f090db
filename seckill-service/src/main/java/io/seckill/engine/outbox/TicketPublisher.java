package io.seckill.engine.outbox;

import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.wire.event.Admission;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ShardKeys;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Takes changed tickets from Redis's outbox to Kafka. */
@Component
public class TicketPublisher extends OutboxPublisher<TicketChange> {
    TicketPublisher(EventSender kafka, RedisStore redis) {
        super(Outbox.TICKETS, kafka, redis);
    }

    /** A Redis that has gone back can give one version to two tickets. */
    @Override
    String nameOf(TicketChange ticket) {
        return ticket.orderHash() + ticket.state() + ticket.version();
    }

    @Override
    Mono<?> publish(ShardKeys shard, TicketChange ticket, @Nullable String trace) {
        Mono<?> event = ticket.state() == TicketChange.State.ADMITTED
                ? redis.millisPaused(shard)
                        .map(paused -> new Admission(ticket, Instant.ofEpochMilli(ticket.expiry() + paused)))
                : Mono.just(ticket);
        return event.flatMap(value ->
                kafka.send(ticket.saleId(), EventWriter.recordOf(Topics.TICKETS, ticket.eventKey(), value, trace)));
    }
}
