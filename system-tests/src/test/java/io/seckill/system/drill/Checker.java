package io.seckill.system.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Installation;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds what the crowd was told against MySQL. It does not ask the product's audit, and mends nothing. */
public final class Checker {
    /** What Redis has lost, which decides the exceptions that the promises allow. */
    public enum Loss {
        NONE,
        /** An accepted purchase may be rejected, and a pending one may vanish. */
        WIPE,
        /** Until the rebuild, a replay may also be refused. */
        ROLLBACK
    }

    private record Order(String buyer, String sku, int quantity, String status, boolean restocked, boolean voided) {
        boolean holdsUnits() {
            return status.equals("PAID")
                    || status.equals("AWAITING_PAYMENT")
                    || ((voided || status.equals("REFUNDED")) && !restocked);
        }
    }

    private final Installation stack;
    private final Shoppers shoppers;
    private final String sale;
    private final History history;
    private final Loss loss;
    private Map<String, Order> orders = Map.of();

    public Checker(Installation stack, Shoppers shoppers, Loss loss) {
        this.stack = stack;
        this.shoppers = shoppers;
        this.sale = shoppers.sale;
        this.history = shoppers.history;
        this.loss = loss;
    }

    /** Returns how many orders were rejected. {@code mostStock} is the most that an item ever had. */
    public long check(int mostStock) {
        assertThat(history.surprises)
                .as("answers that the interface does not allow")
                .isEmpty();
        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(500)).untilAsserted(() -> {
            orders = readOrders();
            assertThat(orders.keySet())
                    .as("P2: accepted purchases that have an order")
                    .containsAll(history.accepted.keySet());
            assertThat(orders.values()).extracting(Order::status).doesNotContain("ACCEPTED", "AWAITING_PAYMENT");
            assertThat(history.voids)
                    .as("voided orders that are paid")
                    .noneMatch(id -> orders.get(id).status().equals("PAID"));
            for (int item = 0; item < 2; item++) {
                assertThat(stack.api()
                                .asAnyone("/api/v1/sales/" + sale)
                                .json()
                                .at("/items/" + item + "/remaining")
                                .asInt(-1))
                        .as("P3: units on offer")
                        .isEqualTo(free(sale + "-" + item));
            }
            assertThat(stack.stockDb()
                            .queryForList(
                                    "SELECT order_id FROM holds WHERE sale_id = ? AND state = 'HELD'",
                                    String.class,
                                    sale))
                    .as("the ledger's holds")
                    .containsExactlyInAnyOrderElementsOf(orders.keySet().stream()
                            .filter(id -> orders.get(id).holdsUnits())
                            .toList());
            assertThat(
                            stack.orderDb()
                                    .queryForList(
                                            "SELECT seq FROM pending_events UNION SELECT 1 FROM feed_head WHERE published < position"))
                    .isEmpty();
        });
        neverOversold(mostStock);
        neverLost();
        neverExpiredEarly();
        shoppers.carts.check(shoppers.feed.expiriesSeenNanos());
        safeToRetry();
        moneyIsNeverDropped();
        if (shoppers.tickets != null) {
            shoppers.tickets.check(stack.stockDb(), loss != Loss.NONE);
        }
        assertThat(shoppers.feed.check(sale))
                .as("P12: the events that the shop was told of")
                .hasSize(stack.orderDb()
                        .queryForObject("SELECT SUM(version) FROM orders WHERE sale_id = ?", Integer.class, sale));
        assertThat(stack.stockDb().queryForList("SELECT kind FROM losses"))
                .as("P12: what was not recovered")
                .isEmpty();
        long rejected = orders.values().stream()
                .filter(order -> order.status().equals("REJECTED"))
                .count();
        assertThat(rejected == 0 || loss != Loss.NONE)
                .as("%d orders were rejected, and Redis lost nothing", rejected)
                .isTrue();
        theReportAgrees();
        neverStranded();
        return rejected;
    }

    /** P1, at every moment: an order's end is committed before the next holder of its units is. */
    private void neverOversold(int mostStock) {
        Map<String, Integer> held = new HashMap<>();
        stack.orderDb()
                .query(
                        """
                SELECT e.type, o.sku, o.buyer_id, o.quantity, o.restocked, o.voided FROM events e JOIN orders o ON o.seq = e.order_seq
                WHERE o.sale_id = ? ORDER BY e.position""",
                        row -> {
                            int units = row.getInt(4)
                                    * switch (row.getString(1)) {
                                        case "CREATED" -> 1;
                                        case "EXPIRED" -> -1;
                                        case "CANCELLED" -> row.getBoolean(6) && !row.getBoolean(5) ? 0 : -1;
                                        case "REFUNDED" -> row.getBoolean(5) ? -1 : 0;
                                        default -> 0;
                                    };
                            assertThat(held.merge(row.getString(2), units, Integer::sum))
                                    .as("P1: units held of an item")
                                    .isBetween(0, mostStock);
                            assertThat(held.merge(row.getString(3), units, Integer::sum))
                                    .as("P1: units held by a buyer")
                                    .isBetween(0, Shoppers.LIMIT);
                        },
                        sale);
        assertThat(held.get(sale + "-0")).as("units held by the feed's account").isEqualTo(taken(sale + "-0"));
    }

    private void neverLost() {
        history.accepted.forEach((id, request) -> assertThat(orders.get(id))
                .as("P2: the order %s", id)
                .extracting(Order::buyer, Order::sku, Order::quantity)
                .containsExactly(
                        request.buyer(),
                        shoppers.tickets == null ? request.sku() : shoppers.tickets.skuOf(request.buyer()),
                        request.quantity()));
        history.accepted.forEach((id, request) -> assertThat(request.choices())
                .as("the choices for %s", id)
                .contains(orders.get(id).sku()));
        orders.forEach((id, order) -> assertThat(!order.voided() || history.voids.contains(id))
                .as("%s was voided on request", id)
                .isTrue());
        history.cancels.forEach(id -> assertThat(orders.get(id).status()).isEqualTo("CANCELLED"));
        if (loss == Loss.NONE) {
            assertThat(history.accepted.keySet())
                    .as("orders that a buyer was told of")
                    .containsAll(orders.keySet());
        }
    }

    /** By the checker's own clock, since any of the product's may have been wrong. */
    private void neverExpiredEarly() {
        Map<String, Long> seen = shoppers.feed.expiriesSeenNanos();
        history.accepted.forEach((id, request) -> {
            if (seen.containsKey(id)) {
                assertThat(Duration.ofNanos(seen.get(id) - history.firstSentNanos.get(request)))
                        .as("the time until %s expired", id)
                        .isGreaterThanOrEqualTo(Shoppers.UNTIL_EXPIRY);
            }
        });
    }

    private void safeToRetry() {
        Map<History.Request, History.Told> promised = new HashMap<>();
        for (History.Told told : history.purchases) {
            History.Told before = promised.get(told.request());
            if (!told.orderId().isEmpty()) {
                assertThat(before == null ? told.orderId() : before.orderId())
                        .as("P4: the order of a repeat")
                        .isEqualTo(told.orderId());
                promised.put(told.request(), told);
            } else if (before != null
                    && loss != Loss.ROLLBACK
                    && (loss == Loss.NONE || before.word().equals("ACCEPTED"))) {
                assertThat(told.word()).as("P4: a repeat of %s", before).isIn("BROKEN", "UNAVAILABLE", "RATE_LIMITED");
            }
        }
        List<String> ids = List.copyOf(history.accepted.keySet());
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(Crowd.of(ids.size(), 6, n -> buy(history.accepted.get(ids.get(n)))))
                        .as("P4: repeats at the end")
                        .map(Answer::orderId)
                        .isEqualTo(ids));
    }

    private void moneyIsNeverDropped() {
        List<History.Paid> stored = stack.orderDb()
                .query(
                        "SELECT order_id, reference, amount, outcome FROM payments WHERE sale_id = ?",
                        (row, n) ->
                                new History.Paid(row.getString(1), row.getString(2), row.getLong(3), row.getString(4)),
                        sale);
        assertThat(stored)
                .as("P7: stored payments")
                .containsExactlyInAnyOrderElementsOf(history.payments.stream()
                        .map(paid ->
                                new History.Paid(paid.orderId(), paid.reference(), paid.amount(), lastOutcome(paid)))
                        .toList());
        assertThat(stored.stream()
                        .filter(paid -> paid.outcome().equals("APPLIED"))
                        .map(paid -> paid.orderId() + " " + paid.amount()))
                .as("P7: applied payments")
                .containsExactlyInAnyOrderElementsOf(orders.keySet().stream()
                        .filter(id -> orders.get(id).status().equals("PAID"))
                        .map(id -> id + " " + history.accepted.get(id).total())
                        .toList());
    }

    /** What was counted on the way, through every crash and restore, against the rows. */
    private void theReportAgrees() {
        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            JsonNode report =
                    stack.api().asOperator("/sales/" + sale + "/report").json();
            List<Long> tickets =
                    stack.stockDb().queryForList("SELECT quantity FROM tickets WHERE sale_id = ?", Long.class, sale);
            assertThat(List.of(
                            report.at("/funnel/ordered").asLong(),
                            report.at("/funnel/joined").asLong(),
                            sum(report.path("series"), "joined"),
                            sum(report.path("items"), "wanted")))
                    .as("the report's orders, joins, joins over time, and demand")
                    .containsExactly(
                            (long) orders.size(),
                            (long) tickets.size(),
                            (long) tickets.size(),
                            tickets.stream().mapToLong(units -> units).sum());
        });
    }

    private static long sum(JsonNode rows, String field) {
        return rows.findValues(field).stream().mapToLong(JsonNode::asLong).sum();
    }

    private String lastOutcome(History.Paid paid) {
        if (history.refunds.contains(paid.reference())) {
            return "REFUNDED";
        }
        return orders.get(paid.orderId()).voided() ? "REFUND_DUE" : paid.outcome();
    }

    /** P3: as many new buyers as there are free units each get one, and the ledger agrees. */
    private void neverStranded() {
        List<String> skus = Stream.of(sale + "-0", sale + "-1")
                .flatMap(sku -> Collections.nCopies(free(sku), sku).stream())
                .toList();
        List<Answer> answers = Crowd.of(skus.size(), 6, n -> buyAnew("last-" + n, skus.get(n)));
        assertThat(answers)
                .as("P3: buyers of the free units")
                .extracting(Answer::word)
                .containsOnly("ACCEPTED");
        Map<String, String> statuses = stack.settledOrders(sale, orders.size() + skus.size());
        assertThat(answers).map(answer -> statuses.get(answer.orderId())).doesNotContain("REJECTED");
    }

    private Answer buy(History.Request request) {
        return stack.api().buyPatiently(sale, request.buyer(), request.key(), shoppers.body(request));
    }

    private Answer buyAnew(String buyer, String sku) {
        if (shoppers.tickets == null) {
            return buy(new History.Request(buyer, "k", sku, 1));
        }
        Line line = new Line(stack.api(), sale);
        stack.api().patiently(() -> line.joining(buyer, "{'sku': '" + sku + "'}"));
        return line.checkOut(buyer, "");
    }

    private int free(String sku) {
        return stack.stockDb()
                        .queryForObject(
                                "SELECT stock FROM sale_items WHERE sale_id = ? AND sku = ?", Integer.class, sale, sku)
                - taken(sku);
    }

    private int taken(String sku) {
        return orders.values().stream()
                .filter(order -> order.sku().equals(sku) && order.holdsUnits())
                .mapToInt(Order::quantity)
                .sum();
    }

    private Map<String, Order> readOrders() {
        return stack
                .orderDb()
                .query(
                        "SELECT id, buyer_id, sku, quantity, status, restocked, voided FROM orders WHERE sale_id = ?",
                        (row, n) -> Map.entry(
                                row.getString(1),
                                new Order(
                                        row.getString(2),
                                        row.getString(3),
                                        row.getInt(4),
                                        row.getString(5),
                                        row.getBoolean(6),
                                        row.getBoolean(7))),
                        sale)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
