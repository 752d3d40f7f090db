package io.seckill.stock.ledger;

import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.ledger.HeldUnits;
import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.ledger.ReservationMapper.ItemCount;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the ledger, for loading Redis and for the audit. */
@Component
public record Reservations(ReservationMapper mapper, LedgerMapper ledger) {
    public static final int PAGE = 2_500;
    private static final int RELEASES_PER_PAGE = 1_000;

    public Balance balance(String saleId) {
        List<ItemCount> items = mapper.counts(saleId);
        if (items.isEmpty()) {
            throw Refusals.unknownSale(saleId).exception();
        }
        ItemCount sale = items.get(0);
        Map<String, Long> left = items.stream().collect(Collectors.toMap(ItemCount::sku, ItemCount::units));
        return new Balance(sale.generation(), sale.version(), sale.releases(), sale.decided(), 0, 0, left);
    }

    /**
     * Every purchase, buyer by buyer and oldest first. One that was released after the given release reads as held, so
     * all pages show one moment however long the reading takes.
     */
    public Page<Reservation> page(String saleId, @Nullable String cursor, long asOfRelease, int most) {
        long after = cursor == null ? 0 : Long.parseLong(cursor);
        List<ReservationMapper.Row> rows =
                mapper.page(saleId, after == 0 ? "" : mapper.buyerAt(after).orElseThrow(), after, asOfRelease, most);
        return new Page<>(
                        rows,
                        rows.size() < most
                                ? null
                                : Long.toString(rows.get(most - 1).seq()))
                .map(ReservationMapper.Row::reservation);
    }

    public List<Reservation> ofBuyer(String saleId, String buyerId, long skip, int most) {
        return mapper.ofBuyer(saleId, buyerId, skip, most).stream()
                .map(ReservationMapper.Row::reservation)
                .toList();
    }

    /** Those of a range of the sale's releases. */
    public List<Reservation> released(String saleId, long after, long upTo) {
        return mapper.released(saleId, after, upTo).stream()
                .map(ReservationMapper.Row::reservation)
                .toList();
    }

    /** What the buyers or persons of some reservations hold in the sale now, even if that is nothing. */
    public List<HeldUnits> heldByHoldersOf(String saleId, List<Reservation> some, boolean byPerson) {
        Map<String, Long> units = new HashMap<>();
        some.stream()
                .flatMap(one -> Stream.ofNullable(byPerson ? one.person() : one.buyerId()))
                .forEach(holder -> units.put(holder, 0L));
        ledger.held(List.of(saleId), byPerson, units.keySet())
                .forEach(row -> units.merge(row.holder(), row.units(), Long::sum));
        return units.entrySet().stream()
                .map(one -> new HeldUnits(one.getKey(), one.getValue()))
                .toList();
    }

    /** How many have lost their buyer's id, which moves them among the pages. */
    public long erased(String saleId) {
        return mapper.erased(saleId);
    }

    /** Counted from the reservations themselves. */
    public Map<String, Long> heldBySku(String saleId) {
        return ledger.unitsHeldBySku(saleId).stream()
                .collect(Collectors.toMap(LedgerMapper.Units::id, LedgerMapper.Units::units));
    }

    public List<NumberedRelease> releases(String saleId, long after) {
        return mapper.releases(saleId, after, RELEASES_PER_PAGE);
    }

    /** Those of the order ids that the ledger has decided. */
    public Set<String> known(List<String> orderIds) {
        return orderIds.isEmpty()
                ? Set.of()
                : ledger.find(orderIds).stream().map(ReservationRow::orderId).collect(Collectors.toSet());
    }
}
