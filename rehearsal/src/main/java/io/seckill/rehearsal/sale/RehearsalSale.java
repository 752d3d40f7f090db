package io.seckill.rehearsal.sale;

import io.seckill.rehearsal.RehearsalException;
import io.seckill.rehearsal.Scenario;
import io.seckill.rehearsal.load.Buyer;
import io.seckill.rehearsal.verdict.Answer;
import io.seckill.rehearsal.verdict.StoredOrder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A test sale. Every rehearsal draws on the same made-up products, which stay. */
public record RehearsalSale(Api api, String id, Scenario scenario) {
    public static final int LIMIT_PER_BUYER = 1;

    private static final int PRICE = 100;
    private static final List<Map<String, Object>> RATES = List.of(
            Map.of("id", "full", "name", "Full", "price", PRICE),
            Map.of("id", Scenario.REDUCED_RATE, "name", "Reduced", "price", PRICE / 2));
    private static final int MOST_QUEUE_FACTOR = 10_000;
    private static final long PRODUCT_STOCK = 1_000_000_000_000L;
    // No order may expire, and so return its unit, before the verdict.
    private static final int PAYMENT_SECONDS = 6 * 3_600;
    private static final String FAR_AHEAD = "2999-01-01T00:00:00Z";
    private static final int BUYERS_PER_CALL = 20_000;
    private static final long POLL_MILLIS = 500;

    public void create() throws InterruptedException {
        for (String sku : scenario.stock().keySet()) {
            api.post(
                    "/admin/v1/products",
                    Map.of("sku", sku, "name", "Rehearsal item", "listPrice", PRICE, "stock", PRODUCT_STOCK));
        }
        Map<String, Object> sale =
                new HashMap<>(Map.of("id", id, "title", "Rehearsal", "currency", "USD", "test", true));
        sale.putAll(Map.of("mode", scenario.modeName(), "shards", scenario.shards(), "limitPerBuyer", LIMIT_PER_BUYER));
        sale.putAll(Map.of(
                "paymentSeconds",
                PAYMENT_SECONDS,
                "tokenSeconds",
                scenario.tokenLife().toSeconds()));
        if (scenario.hasVisitors()) {
            sale.putAll(Map.of("challenge", "ALWAYS", "needsAddress", true));
        }
        if (scenario.isRaffle()) {
            sale.put("startsAt", FAR_AHEAD);
        } else if (scenario.joinsFirst()) {
            sale.put("queueFactor", MOST_QUEUE_FACTOR);
        }
        sale.put(
                "items",
                scenario.stock().entrySet().stream()
                        .map(item -> Map.of(
                                "sku",
                                item.getKey(),
                                scenario.hasRates() ? "rates" : "price",
                                scenario.hasRates() ? RATES : PRICE,
                                "stock",
                                item.getValue()))
                        .toList());
        api.post("/admin/v1/sales", sale);
        awaitState(scenario.isRaffle() ? "SCHEDULED" : "OPEN");
        if (scenario.joinsFirst() && !scenario.isRaffle()) {
            api.post(path() + "/pause", Map.of());
            awaitState("PAUSED");
        }
    }

    /** Ends the pause in which the crowd has joined, or the raffle's entries. Returns when the winners are admitted, so that each needs one poll. */
    public void admit() throws InterruptedException {
        if (scenario.isRaffle()) {
            api.send(
                    "PATCH",
                    path(),
                    Map.of(
                            "startsAt",
                            api.await("/api/v1/time", any -> true).path("now").asString()));
        } else {
            api.post(path() + "/resume", Map.of());
        }
        int leastBuyersOfAnItem = scenario.buyers() / scenario.stock().size();
        api.await(
                "/api/v1/sales/" + id,
                page -> page.path("items")
                        .valueStream()
                        .allMatch(item -> item.path("remaining").asInt()
                                <= Math.max(
                                        0,
                                        scenario.stock()
                                                        .getOrDefault(
                                                                item.path("sku").asString(), 0)
                                                - leastBuyersOfAnItem)));
        if (scenario.isRaffle()) {
            api.await(path() + "/stats", stats -> stats.path("backlog").asLong() == 0);
        }
    }

    private void awaitState(String state) throws InterruptedException {
        api.awaitEverywhere(
                "/api/v1/sales/" + id, page -> page.path("state").asString().equals(state));
    }

    public List<Buyer> crowd() throws InterruptedException {
        List<Buyer> crowd = new ArrayList<>();
        for (int from = 0; from < scenario.buyers(); from += BUYERS_PER_CALL) {
            int count = Math.min(BUYERS_PER_CALL, scenario.buyers() - from);
            Map<String, Object> wanted =
                    Map.of("count", count, "algorithm", scenario.hasEs256Tokens() ? "ES256" : "HS256");
            for (JsonNode buyer : api.post(path() + "/test-buyers", wanted).path("items")) {
                crowd.add(scenario.cast(
                        crowd.size(),
                        buyer.path("buyerId").asString(),
                        buyer.path("token").asString()));
            }
        }
        return crowd;
    }

    public void remove() throws InterruptedException {
        api.post(path() + "/close", Map.of());
        api.await(path(), sale -> sale.path("state").asString().equals("CLOSED"));
        api.delete(path());
    }

    /** The orders by SKU, once every winner's is decided and no more are arriving; or as they are when patience runs out. */
    public Map<String, List<StoredOrder>> settledOrders(List<Answer> answers, Duration patience)
            throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        Map<String, List<StoredOrder>> orders;
        long before = -1;
        while (true) {
            orders = orders();
            List<StoredOrder> all =
                    orders.values().stream().flatMap(List::stream).toList();
            // An order that nobody was told about may come after the last winner's.
            if ((all.size() == before && isSettled(answers, all)) || System.nanoTime() - deadline > 0) {
                return orders;
            }
            before = all.size();
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static boolean isSettled(List<Answer> answers, List<StoredOrder> orders) {
        Set<String> stored = orders.stream().map(StoredOrder::id).collect(Collectors.toSet());
        return orders.stream().allMatch(StoredOrder::isDecided)
                && answers.stream()
                        .allMatch(answer -> !(answer instanceof Answer.Won won) || stored.contains(won.orderId()));
    }

    private Map<String, List<StoredOrder>> orders() throws InterruptedException {
        String firstPage = "/admin/v1/orders?saleId=" + id + "&limit=1000";
        Map<String, List<StoredOrder>> orders = new HashMap<>();
        Set<String> cursors = new HashSet<>();
        String path = firstPage;
        while (true) {
            JsonNode page = api.await(path, any -> true);
            for (JsonNode order : page.path("items")) {
                orders.computeIfAbsent(order.path("sku").asString(), sku -> new ArrayList<>())
                        .add(new StoredOrder(
                                order.path("id").asString(),
                                order.path("buyerId").asString(),
                                order.path("quantity").asInt(),
                                order.path("status").asString()));
            }
            if (!page.hasNonNull("next")) {
                return orders;
            }
            String cursor = page.get("next").asString();
            if (!cursors.add(cursor)) {
                throw new RehearsalException("The list of orders never ends: it gave the cursor " + cursor + " twice.");
            }
            path = firstPage + "&cursor=" + URLEncoder.encode(cursor, StandardCharsets.UTF_8);
        }
    }

    private String path() {
        return "/admin/v1/sales/" + id;
    }
}
