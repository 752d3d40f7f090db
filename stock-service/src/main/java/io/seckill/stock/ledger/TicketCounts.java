package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.TicketChange;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** What a report needs of the tickets. It is counted with them, so a restore that brings them back brings it too. */
@Component
public record TicketCounts(TicketCountMapper rows) {
    /** The units that each buyer's latest ticket asks for, as its first choice and as another. */
    public record Demand(String sku, long wanted, long asAlternative) {
        private Demand plus(Demand more) {
            return new Demand(sku, wanted + more.wanted, asAlternative + more.asAlternative);
        }
    }

    /** Under the sale's lock. {@code before} has the tickets that these replace, by buyer. */
    void add(String saleId, Map<String, TicketChange> before, Collection<TicketChange> stored) {
        Map<String, Demand> demand = new HashMap<>();
        Map<Long, Long> joins = new HashMap<>();
        for (TicketChange ticket : stored) {
            count(demand, ticket, ticket.quantity());
            TicketChange replaced = before.get(ticket.buyerId());
            if (replaced != null) {
                count(demand, replaced, -replaced.quantity());
            } else if (ticket.joinedAt() != null) {
                joins.merge(ticket.joinedAt().getEpochSecond(), 1L, Long::sum);
            }
        }
        demand.values().removeIf(change -> change.wanted == 0 && change.asAlternative == 0);
        if (!demand.isEmpty()) {
            rows.addDemand(
                    Literal.rows(demand.values(), one -> List.of(saleId, one.sku, one.wanted, one.asAlternative)));
        }
        if (!joins.isEmpty()) {
            rows.addJoins(Literal.rows(joins.entrySet(), one -> List.of(saleId, one.getKey(), one.getValue())));
        }
    }

    private static void count(Map<String, Demand> demand, TicketChange ticket, int units) {
        List<String> choices = ticket.wanted();
        for (int n = 0; n < choices.size(); n++) {
            String sku = choices.get(n);
            demand.merge(sku, n == 0 ? new Demand(sku, units, 0) : new Demand(sku, 0, units), Demand::plus);
        }
    }

    /** By SKU. */
    public Map<String, Demand> demand(String saleId) {
        return rows.demand(saleId).stream().collect(Collectors.toMap(Demand::sku, one -> one));
    }
}
