package io.seckill.orders.admission;

import static java.util.Objects.requireNonNull;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.request.Ids;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Each token that a line has given, once, under the id of the order that it may become. */
@Component
public record Admissions(AdmissionMapper rows, Clock clock) {
    public record Turn(String id, String buyerId, Instant expiresAt) {}

    /** In the caller's transaction. Of two copies that announce one turn at once, one fails, and finds it stored when it tries again. */
    void announce(List<Turn> turns) {
        Collection<Turn> fresh = insertUnknown(turns);
        if (!fresh.isEmpty()) {
            Map<String, Long> seqs = orderSeqs(fresh);
            Instant now = clock.instant();
            rows.announce(Literal.rows(
                    fresh, turn -> List.of(requireNonNull(seqs.get(turn.id())), "ADMITTED", 1, "PENDING", now)));
        }
    }

    /** For a recovery, which has their events. Answers what each event has as its {@code order_seq}. */
    public Map<String, Long> takeBack(List<Turn> turns) {
        if (turns.isEmpty()) {
            return Map.of();
        }
        insertUnknown(turns);
        return orderSeqs(turns);
    }

    private Collection<Turn> insertUnknown(List<Turn> turns) {
        Map<String, Turn> fresh = new LinkedHashMap<>();
        turns.forEach(turn -> fresh.putIfAbsent(turn.id(), turn));
        fresh.keySet().removeAll(orderSeqs(turns).keySet());
        if (!fresh.isEmpty()) {
            rows.insert(Literal.rows(
                    fresh.values(),
                    turn -> List.of(turn.id(), Ids.saleOf(turn.id()), turn.buyerId(), turn.expiresAt())));
        }
        return fresh.values();
    }

    private Map<String, Long> orderSeqs(Collection<Turn> turns) {
        return rows.find(Literal.list(turns.stream().map(Turn::id).toList())).stream()
                .collect(Collectors.toMap(AdmissionMapper.Stored::id, stored -> -stored.seq()));
    }
}
