package io.seckill.stock.audit;

import io.seckill.common.client.OrderClient;
import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.call.FeignCalls;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.ledger.PaymentMismatches;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import io.seckill.common.wire.request.Page;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.audit.Difference.Kind;
import io.seckill.stock.ledger.Reservations;
import io.seckill.stock.sale.SaleItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** One pass over a sale's ledger, holding each page against Redis and the orders. It keeps one page in memory. */
final class Comparison {
    static final int MOST_DIFFERENCES = 1_000;

    private final SaleCounts counts;
    private final String saleId;
    private final Reservations ledger;
    private final SeckillClient redis;
    private final OrderClient orders;
    private final Set<Difference> differences = new LinkedHashSet<>();
    private final Map<String, Long> heldBySku = new HashMap<>();
    private long foundInRedis;
    private long foundInOrders;
    private String buyer = "";
    private long heldByBuyer;

    Comparison(SaleCounts counts, ReportSources sources) {
        this.counts = counts;
        this.saleId = counts.view().sale().id();
        this.ledger = sources.ledger();
        this.redis = sources.redis();
        this.orders = sources.orders();
    }

    /** One more than the most that are shown, if there are that many. */
    List<Difference> differences() {
        Page.forEach(cursor -> ledger.page(saleId, cursor, Long.MAX_VALUE, Reservations.PAGE), this::compare);
        if (counts.redis() != null && counts.redis().purchases() > foundInRedis) {
            Page.forEach(cursor -> redis.reservations(saleId, cursor), page -> findUnknown(page, "Redis has"));
        }
        if (counts.orders().orders() > foundInOrders) {
            Page.forEach(cursor -> orders.reservations(saleId, cursor), page -> findUnknown(page, "The orders have"));
        }
        PaymentMismatches money = orders.paymentMismatches(saleId, FeignCalls.patiently());
        Difference.ofOrders(Kind.PAYMENT_MISMATCH, "The order's status does not fit its payments.", money.atOdds())
                .forEach(this::add);
        Difference.ofOrders(
                        Kind.REFUND_FAILED,
                        "Money is owed to the buyer, and its refund has failed.",
                        money.refundFailed())
                .forEach(this::add);
        List<Difference> all = stockDifferences();
        all.addAll(differences);
        return all;
    }

    private void compare(List<Reservation> reservations) {
        List<String> ids = reservations.stream().map(Reservation::orderId).toList();
        reservations.forEach(this::count);
        foundInOrders += match(
                reservations,
                orders.find(saleId, ids, FeignCalls.patiently()),
                "the orders have",
                Kind.MISSING_IN_ORDERS,
                Kind.ORDER_DIFFERS);
        if (counts.redis() != null) {
            foundInRedis += match(
                    reservations, redis.find(saleId, ids), "Redis has", Kind.MISSING_IN_REDIS, Kind.REDIS_DIFFERS);
        }
    }

    /** Reservations come buyer by buyer, so one sum is enough to check the limit. */
    private void count(Reservation reservation) {
        if (reservation.state() != ReservationState.HELD) {
            return;
        }
        heldBySku.merge(reservation.sku(), (long) reservation.quantity(), Long::sum);
        heldByBuyer = reservation.quantity() + (reservation.buyerId().equals(buyer) ? heldByBuyer : 0);
        buyer = reservation.buyerId();
        SaleTerms terms = counts.view().sale().terms();
        if (terms.personClaim() == null && heldByBuyer > terms.limitPerBuyer()) {
            add(
                    Kind.OVER_LIMIT,
                    reservation,
                    "With this order its buyer holds " + heldByBuyer + " units, more than the limit.");
        }
    }

    private int match(
            List<Reservation> reservations, List<Reservation> others, String where, Kind missing, Kind differs) {
        Map<String, Reservation> byId = others.stream().collect(Collectors.toMap(Reservation::orderId, other -> other));
        for (Reservation reservation : reservations) {
            Reservation other = byId.get(reservation.orderId());
            if (other == null) {
                add(missing, reservation, "The ledger has " + describe(reservation) + ", and " + where + " nothing.");
            } else if (!isSame(reservation, other)) {
                add(
                        differs,
                        reservation,
                        "The ledger has " + describe(reservation) + ", and " + where + " " + describe(other) + ".");
            }
        }
        return others.size();
    }

    private void findUnknown(List<Reservation> page, String where) {
        Set<String> known = ledger.known(page.stream().map(Reservation::orderId).toList());
        page.stream()
                .filter(other -> !known.contains(other.orderId()))
                .forEach(other -> add(
                        Kind.MISSING_IN_LEDGER,
                        other,
                        where + " " + describe(other) + ", and the ledger has nothing."));
    }

    private List<Difference> stockDifferences() {
        List<Difference> found = new ArrayList<>();
        for (SaleItem item : counts.view().items()) {
            long held = heldBySku.getOrDefault(item.sku(), 0L);
            if (held != item.taken()) {
                found.add(new Difference(
                        Kind.LEDGER_STOCK,
                        "The ledger counts " + item.taken() + " units as taken, and its holds come to " + held + ".",
                        item.sku(),
                        null));
            }
            long offered = counts.redis() == null
                    ? item.remaining()
                    : counts.redis().left().getOrDefault(item.sku(), 0L);
            if (offered != item.remaining()) {
                found.add(new Difference(
                        Kind.REDIS_STOCK,
                        "Redis offers " + offered + " units, and the ledger has " + item.remaining() + " free.",
                        item.sku(),
                        null));
            }
        }
        return found;
    }

    private void add(Kind kind, Reservation about, String detail) {
        add(new Difference(kind, detail, about.sku(), about.orderId()));
    }

    private void add(Difference difference) {
        if (differences.size() <= MOST_DIFFERENCES) {
            differences.add(difference);
        }
    }

    private static boolean isSame(Reservation one, Reservation other) {
        return one.state() == other.state()
                && isSameBuyer(one.buyerId(), other.buyerId())
                && one.sku().equals(other.sku())
                && one.quantity() == other.quantity()
                && one.unitPrice() == other.unitPrice()
                && Objects.equals(one.rateLines(), other.rateLines());
    }

    /** The databases erase a buyer one after the other. */
    private static boolean isSameBuyer(String one, String other) {
        return one.equals(other) || Erasure.isErased(one) || Erasure.isErased(other);
    }

    private static String describe(Reservation reservation) {
        return reservation.quantity() + " of " + reservation.sku() + " at " + reservation.unitPrice()
                + (reservation.rateLines() == null ? "" : " (" + reservation.rateLines() + ")") + " for "
                + Json.text(reservation.buyerId()) + " (" + Objects.toString(reservation.state(), "no verdict") + ")";
    }
}
