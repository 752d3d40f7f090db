package io.seckill.stock.sale;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleState;
import io.seckill.common.wire.sale.SaleTerms;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row of {@code sales}. The keys and the draw's seed are secrets that only seckill-service is told. */
public record Sale(
        String id,
        long version,
        Phase phase,
        long generation,
        SaleTerms terms,
        Instant createdAt,
        String orderKey,
        @Nullable String drawSeed,
        @Nullable String personKey,
        @Nullable Integer campaignLimit,
        boolean campaignByPerson,
        boolean receivesUnsold,
        @Nullable Raffle drawSoFar) {
    public @Nullable String drawCommitment() {
        return SaleDefinition.commitmentTo(drawSeed);
    }

    public Optional<Raffle> raffle() {
        return Optional.ofNullable(drawSoFar);
    }

    public Raffle requireRaffle() {
        return raffle().orElseThrow(
                        () -> Code.NOT_FOUND.exception("The sale '" + id + "' is no raffle, so it has no such draw."));
    }

    public boolean hasLine() {
        return terms.mode().hasLine();
    }

    public SaleState stateAt(Instant now) {
        return SaleState.of(phase, terms.startsAt(), terms.endsAt(), now);
    }

    public boolean closes() {
        return phase == Phase.CLOSING || phase == Phase.CLOSED;
    }

    public void refuseIfItCloses() {
        if (closes()) {
            throw Code.CONFLICT.exception("The sale '" + id + "' is closed or closing, so it cannot be changed.");
        }
    }

    SaleDefinition definition(List<SaleItem> items) {
        return new SaleDefinition(
                id,
                version,
                phase,
                generation,
                terms,
                items.stream().map(SaleItem::definition).toList(),
                orderKey,
                drawSeed,
                personKey,
                campaignLimit,
                campaignByPerson,
                receivesUnsold,
                drawSoFar);
    }
}
