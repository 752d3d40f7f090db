package io.seckill.engine.rebuild;

import io.seckill.common.client.StockClient;
import io.seckill.common.plumbing.kafka.Backlog;
import io.seckill.common.plumbing.kafka.RangeReader;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.engine.outbox.PurchasePublisher;
import io.seckill.engine.outbox.TicketPublisher;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.ShardKeys;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/**
 * Waits until the ledger has what Kafka holds of one sale. Usually the ledger's offsets show that at once. But all sales
 * share them, so if they lag, the sale's own records are read from Kafka and looked up in the ledger.
 */
@Component
public record LedgerWait(
        Backlog backlog, RangeReader kafka, StockClient stock, PurchasePublisher purchases, TicketPublisher tickets) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(100);

    /** Hands Kafka what a shard that has stopped selling still has in its outboxes. */
    public void flush(LoadedSale sale, ShardKeys shard) {
        purchases.flush(sale, shard);
        tickets.flush(sale, shard);
    }

    void awaitPurchases(String saleId) {
        await(
                saleId,
                Topics.PURCHASES,
                value -> Json.read(value, Purchase.class).orderId(),
                ids -> stock.decided(saleId, ids));
    }

    public void await(LoadedSale sale) {
        awaitPurchases(sale.id());
        if (sale.hasLine()) {
            await(
                    sale.id(),
                    Topics.TICKETS,
                    value -> Json.read(value, TicketChange.class).id(),
                    ids -> stock.storedTickets(sale.id(), ids));
        }
    }

    private <I> void await(String saleId, String topic, Function<byte[], I> idOf, Function<List<I>, Set<I>> stored) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Backlog.Mark mark = backlog.mark(topic);
        if (!kafka.read(
                backlog.firstUnconsumed(Topics.LEDGER_GROUP, mark),
                mark.ends(),
                batch -> awaitStored(ids(batch.records(), saleId, idOf), stored, deadline))) {
            throw Code.UNAVAILABLE.exception("The ledger does not have every purchase and ticket of the sale yet.");
        }
    }

    private static <I> Set<I> ids(
            Iterable<ConsumerRecord<String, byte[]>> records, String saleId, Function<byte[], I> idOf) {
        Set<I> ids = new HashSet<>();
        for (ConsumerRecord<String, byte[]> record : records) {
            try {
                if (Topics.saleOf(record.key()).equals(saleId)) {
                    ids.add(idOf.apply(record.value()));
                }
            } catch (IllegalArgumentException unreadable) {
                // It becomes a dead letter, and never reaches the ledger.
            }
        }
        return ids;
    }

    private static <I> boolean awaitStored(Set<I> ids, Function<List<I>, Set<I>> stored, long deadline) {
        while (!ids.isEmpty() && System.nanoTime() - deadline < 0) {
            if (!ids.removeAll(stored.apply(List.copyOf(ids)))) {
                Mono.delay(POLL).block();
            }
        }
        return ids.isEmpty();
    }
}
