package io.seckill.stock.report;

import io.seckill.common.feign.FeignCalls;
import io.seckill.common.json.Json;
import io.seckill.common.ledger.HoldState;
import io.seckill.common.ledger.Holding;
import io.seckill.common.request.Page;
import io.seckill.stock.ledger.Holdings;
import io.seckill.stock.sale.SaleItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One pass over a sale's ledger, holding each page against Redis and the orders. It keeps one page in memory. */
final class Comparison {
    static final int MOST_DIFFERENCES = 1_000;

    private final Readings counts;
    private final String saleId;
    private final Holdings ledger;
    private final RedisClient redis;
    private final OrdersClient orders;
    private final Set<Difference> differences = new LinkedHashSet<>();
    private final Map<String, Long> heldBySku = new HashMap<>();
    private long foundInRedis;
    private long foundInOrders;
    private String buyer = "";
    private long heldByBuyer;

    Comparison(Readings counts, Holdings ledger, RedisClient redis, OrdersClient orders) {
        this.counts = counts;
        this.saleId = counts.view().sale().id();
        this.ledger = ledger;
        this.redis = redis;
        this.orders = orders;
    }

    /** One more than the most that are shown, if there are that many. */
    List<Difference> differences() {
        eachPage(cursor -> ledger.page(saleId, cursor, Long.MAX_VALUE), this::compare);
        if (counts.redis() != null && counts.redis().purchases() > foundInRedis) {
            eachPage(cursor -> redis.holdings(saleId, cursor), page -> findUnknown(page, "Redis has"));
        }
        if (counts.orders().orders() > foundInOrders) {
            eachPage(cursor -> orders.holdings(saleId, cursor), page -> findUnknown(page, "The orders have"));
        }
        for (String orderId : orders.paymentMismatches(saleId, FeignCalls.patiently())) {
            add(new Difference(
                    Difference.Kind.PAYMENT_MISMATCH, "The order's status does not fit its payments.", null, orderId));
        }
        List<Difference> all = stockDifferences();
        all.addAll(differences);
        return all;
    }

    private void compare(List<Holding> holds) {
        List<String> ids = holds.stream().map(Holding::orderId).toList();
        holds.forEach(this::count);
        foundInOrders += match(
                holds,
                orders.find(saleId, ids, FeignCalls.patiently()),
                "the orders have",
                Difference.Kind.MISSING_IN_ORDERS,
                Difference.Kind.ORDER_DIFFERS);
        if (counts.redis() != null) {
            foundInRedis += match(
                    holds,
                    redis.find(saleId, ids),
                    "Redis has",
                    Difference.Kind.MISSING_IN_REDIS,
                    Difference.Kind.REDIS_DIFFERS);
        }
    }

    /** Holds come buyer by buyer, so one sum is enough to check the limit. */
    private void count(Holding hold) {
        if (hold.state() != HoldState.HELD) {
            return;
        }
        heldBySku.merge(hold.sku(), (long) hold.quantity(), Long::sum);
        heldByBuyer = hold.quantity() + (hold.buyerId().equals(buyer) ? heldByBuyer : 0);
        buyer = hold.buyerId();
        if (heldByBuyer > counts.view().sale().limitPerBuyer()) {
            add(
                    Difference.Kind.OVER_LIMIT,
                    hold,
                    "With this order its buyer holds " + heldByBuyer + " units, more than the limit.");
        }
    }

    private int match(
            List<Holding> holds, List<Holding> others, String where, Difference.Kind missing, Difference.Kind differs) {
        Map<String, Holding> byId = others.stream().collect(Collectors.toMap(Holding::orderId, other -> other));
        for (Holding hold : holds) {
            Holding other = byId.get(hold.orderId());
            if (other == null) {
                add(missing, hold, "The ledger has " + describe(hold) + ", and " + where + " nothing.");
            } else if (!isSame(hold, other)) {
                add(differs, hold, "The ledger has " + describe(hold) + ", and " + where + " " + describe(other) + ".");
            }
        }
        return others.size();
    }

    private void findUnknown(List<Holding> page, String where) {
        Set<String> known = ledger.known(page.stream().map(Holding::orderId).toList());
        page.stream()
                .filter(other -> !known.contains(other.orderId()))
                .forEach(other -> add(
                        Difference.Kind.MISSING_IN_LEDGER,
                        other,
                        where + " " + describe(other) + ", and the ledger has nothing."));
    }

    private List<Difference> stockDifferences() {
        List<Difference> found = new ArrayList<>();
        for (SaleItem item : counts.view().items()) {
            long held = heldBySku.getOrDefault(item.sku(), 0L);
            if (held != item.taken()) {
                found.add(new Difference(
                        Difference.Kind.LEDGER_STOCK,
                        "The ledger counts " + item.taken() + " units as taken, and its holds come to " + held + ".",
                        item.sku(),
                        null));
            }
            long offered = counts.redis() == null
                    ? item.remaining()
                    : counts.redis().left().getOrDefault(item.sku(), 0L);
            if (offered != item.remaining()) {
                found.add(new Difference(
                        Difference.Kind.REDIS_STOCK,
                        "Redis offers " + offered + " units, and the ledger has " + item.remaining() + " free.",
                        item.sku(),
                        null));
            }
        }
        return found;
    }

    private void add(Difference.Kind kind, Holding about, String detail) {
        add(new Difference(kind, detail, about.sku(), about.orderId()));
    }

    private void add(Difference difference) {
        if (differences.size() <= MOST_DIFFERENCES) {
            differences.add(difference);
        }
    }

    private static boolean isSame(Holding one, Holding other) {
        return one.state() == other.state()
                && one.buyerId().equals(other.buyerId())
                && one.sku().equals(other.sku())
                && one.quantity() == other.quantity()
                && one.unitPrice() == other.unitPrice();
    }

    private static String describe(Holding holding) {
        return holding.quantity() + " of " + holding.sku() + " at " + holding.unitPrice() + " for "
                + Json.text(holding.buyerId()) + " (" + Objects.toString(holding.state(), "no verdict") + ")";
    }

    private static void eachPage(Function<@Nullable String, Page<Holding>> pageAfter, Consumer<List<Holding>> work) {
        String cursor = null;
        do {
            Page<Holding> page = pageAfter.apply(cursor);
            if (!page.items().isEmpty()) {
                work.accept(page.items());
            }
            cursor = page.next();
        } while (cursor != null);
    }
}
