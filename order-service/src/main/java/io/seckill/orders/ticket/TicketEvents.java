package io.seckill.orders.ticket;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.request.Ids;
import io.seckill.orders.order.EventType;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Each event of a ticket, once, under the id of the order that the ticket may become. */
@Component
public record TicketEvents(TicketEventMapper rows, Clock clock) {
    public record Key(String id, EventType type) {}

    public record News(
            String id,
            EventType type,
            String buyerId,
            @Nullable Instant expiresAt) {
        Key key() {
            return new Key(id, type);
        }
    }

    /** In the caller's transaction. Of two copies that announce the same at once, one fails, and finds it stored when it tries again. */
    void announce(List<News> all) {
        Collection<News> fresh = insertUnknown(all);
        if (!fresh.isEmpty()) {
            Map<Key, Long> seqs = orderSeqs(fresh);
            Instant now = clock.instant();
            rows.announce(Literal.rows(
                    fresh, news -> List.of(requireNonNull(seqs.get(news.key())), news.type(), 1, "PENDING", now)));
        }
    }

    /** For a recovery, which has their events. Answers what each event has as its {@code order_seq}. */
    public Map<Key, Long> takeBack(List<News> all) {
        if (all.isEmpty()) {
            return Map.of();
        }
        insertUnknown(all);
        return orderSeqs(all);
    }

    private Collection<News> insertUnknown(List<News> all) {
        Map<Key, News> fresh = new LinkedHashMap<>();
        all.forEach(news -> fresh.putIfAbsent(news.key(), news));
        fresh.keySet().removeAll(orderSeqs(all).keySet());
        if (!fresh.isEmpty()) {
            rows.insert(Literal.rows(
                    fresh.values(),
                    news -> Arrays.asList(
                            news.id(), news.type(), Ids.saleOf(news.id()), news.buyerId(), news.expiresAt())));
        }
        return fresh.values();
    }

    private Map<Key, Long> orderSeqs(Collection<News> all) {
        return rows.find(Literal.list(all.stream().map(News::id).toList())).stream()
                .collect(Collectors.toMap(stored -> new Key(stored.id(), stored.type()), stored -> -stored.seq()));
    }
}
