package io.seckill.stock.raffle;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.seckill.common.wire.sale.Raffle;
import io.seckill.stock.sale.Sale;
import io.seckill.stock.sale.SaleItem;
import io.seckill.stock.sale.SaleView;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A raffle's draw as anyone may see it. What is not known yet, or still secret, is left out.
 *
 * @param stock the units of each item
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record DrawView(
        Raffle.Status status,
        String drawCommitment,
        Raffle.Beacon beacon,
        @Nullable Long entries,
        @Nullable String entriesHash,
        @Nullable Instant sealedAt,
        @Nullable Instant roundAt,
        @Nullable Wait waitingFor,
        @Nullable String drawSeed,
        @Nullable String beaconValue,
        Map<String, Integer> stock) {
    /** A round has reached the relays by then. */
    private static final Duration ROUND_GRACE = Duration.ofSeconds(10);

    enum Wait {
        /** Its time has not come. */
        ROUND,
        /** Its time has passed, and the relay has not given it. */
        BEACON,
        OPERATOR
    }

    static DrawView of(SaleView view, Instant now) {
        Sale sale = view.sale();
        Raffle raffle = sale.requireRaffle();
        boolean drawn = raffle.status() == Raffle.Status.DRAWN;
        Instant roundAt = raffle.beacon().round() == null
                ? null
                : Quicknet.timeOf(raffle.beacon().round());
        Wait wait = null;
        if (raffle.status() == Raffle.Status.SEALED
                && raffle.beaconValue() == null
                && raffle.beacon().source() != Raffle.Source.NONE
                && !sale.closes()) {
            wait = roundAt == null ? Wait.OPERATOR : now.isBefore(roundAt.plus(ROUND_GRACE)) ? Wait.ROUND : Wait.BEACON;
        }
        return new DrawView(
                raffle.status(),
                requireNonNull(sale.drawCommitment()),
                raffle.beacon(),
                raffle.entries(),
                raffle.entriesHash(),
                raffle.sealedAt(),
                roundAt,
                wait,
                drawn ? sale.drawSeed() : null,
                drawn ? raffle.beaconValue() : null,
                view.items().stream()
                        .collect(Collectors.toMap(SaleItem::sku, SaleItem::stock, Integer::sum, TreeMap::new)));
    }
}
