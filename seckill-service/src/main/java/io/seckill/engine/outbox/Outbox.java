package io.seckill.engine.outbox;

import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.Lua;
import io.seckill.engine.redis.RedisStore;
import io.seckill.engine.redis.ReservationText;
import io.seckill.engine.redis.ShardKeys;
import io.seckill.engine.redis.TicketText;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/** One of a shard's outboxes in Redis. The kind is a plural. */
public record Outbox<E>(String kind, Reader<E> reader, Function<E, String> memberOf) {
    public static final Outbox<Purchase> PURCHASES = new Outbox<>(
            "purchases",
            (orderId, text, sale, shard) -> ReservationText.purchase(orderId, text, sale.definition(), shard),
            Purchase::orderId);
    public static final Outbox<TicketChange> TICKETS = new Outbox<>(
            "tickets",
            (buyerId, text, sale, shard) -> TicketText.read(buyerId, text, sale),
            ticket -> ticket.version() + "|" + ticket.buyerId());
    private static final Lua TAKE_OVERDUE = Lua.unguarded("take-overdue");

    public interface Reader<T> {
        T read(String id, String text, LoadedSale sale, ShardKeys shard);
    }

    /** Some of the events, which the caller now has to send. */
    public record Overdue<T>(List<T> events, boolean more) {}

    /** Hands out events that have waited for this long, and restarts their wait. */
    public Mono<Overdue<E>> takeOverdue(RedisStore redis, LoadedSale sale, ShardKeys shard, Duration age, int most) {
        return equals(TICKETS) && !sale.hasLine()
                ? Mono.just(new Overdue<>(List.of(), false))
                : redis.run(TAKE_OVERDUE, shard, age.toMillis(), most, kind)
                        .map(reply -> new Overdue<>(
                                reply.rest(() -> reader.read(reply.text(), reply.text(), sale, shard)),
                                reply.is("MORE")));
    }

    public Mono<Void> clear(RedisStore redis, ShardKeys shard, List<E> sent) {
        return redis.clearOutbox(
                shard, equals(TICKETS), sent.stream().map(memberOf).toArray());
    }
}
