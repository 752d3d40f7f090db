package io.seckill.orders.ticket;

import io.seckill.common.plumbing.restore.Replay;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.request.Ids;
import io.seckill.common.wire.request.Limits;
import io.seckill.orders.feed.Feed;
import io.seckill.orders.order.EventType;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Picks the admissions out of the tickets' changes. An unreadable record is left to the ledger, which makes it a dead letter. */
@Component
record AdmissionListener(TicketEvents events, Feed feed, TransactionTemplate transaction) {
    record Admitted(String saleId, String buyerId, String orderHash, Instant expiresAt) {
        Admitted {
            if (!Ids.isOrderId(Ids.orderId(saleId, orderHash))
                    || !Ids.isBuyerId(buyerId)
                    || expiresAt.isBefore(Instant.EPOCH)
                    || expiresAt.isAfter(Limits.LAST_TIME)) {
                throw new IllegalArgumentException("MySQL would refuse it");
            }
        }
    }

    /** A recovery reads only the feed's copy in Kafka, so the offsets are committed once that has the events. */
    @KafkaListener(topics = Topics.TICKETS, properties = "fetch.max.wait.ms=500")
    void consume(List<ConsumerRecord<String, byte[]>> batch) {
        // Nearly all records are joins, which are not worth parsing.
        List<byte[]> likely = batch.stream()
                .map(ConsumerRecord::value)
                .filter(value ->
                        value != null && new String(value, StandardCharsets.ISO_8859_1).contains("\"expiresAt\""))
                .toList();
        List<TicketEvents.News> turns = Replay.readable(likely, Admitted.class).stream()
                .map(ticket -> new TicketEvents.News(
                        Ids.orderId(ticket.saleId(), ticket.orderHash()),
                        EventType.ADMITTED,
                        ticket.buyerId(),
                        ticket.expiresAt()))
                .toList();
        if (!turns.isEmpty()) {
            transaction.executeWithoutResult(status -> events.announce(turns));
            feed.publish();
        }
    }
}
