package io.seckill.rehearsal.sale;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.rehearsal.RehearsalException;
import io.seckill.rehearsal.verdict.Answer;
import io.seckill.rehearsal.verdict.StoredOrder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A test sale with a product of its own, which has the same id. */
public record RehearsalSale(Api api, String id) {
    public static final int LIMIT_PER_BUYER = 1;

    private static final int PRICE = 100;
    // No order may expire, and so return its unit, before the verdict.
    private static final int PAYMENT_SECONDS = 3_600;
    private static final long POLL_MILLIS = 500;

    public void create(int units) throws InterruptedException {
        api.post("/admin/v1/products", Map.of("sku", id, "name", "Rehearsal item", "listPrice", PRICE, "stock", units));
        api.post(
                "/admin/v1/sales",
                Map.of(
                        "id",
                        id,
                        "title",
                        "Rehearsal",
                        "currency",
                        "USD",
                        "test",
                        true,
                        "limitPerBuyer",
                        LIMIT_PER_BUYER,
                        "paymentSeconds",
                        PAYMENT_SECONDS,
                        "items",
                        List.of(Map.of("sku", id, "price", PRICE, "stock", units))));
        api.awaitEverywhere(
                "/api/v1/sales/" + id, sale -> sale.path("state").asText().equals("OPEN"));
    }

    /** The orders once every winner's is decided and no more are arriving; or as they are when patience runs out. */
    public List<StoredOrder> settledOrders(List<Answer> answers, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        List<StoredOrder> orders = orders();
        while (System.nanoTime() - deadline < 0) {
            Thread.sleep(POLL_MILLIS);
            List<StoredOrder> before = orders;
            orders = orders();
            // An order that nobody was told about may come after the last winner's.
            if (orders.size() == before.size() && isSettled(answers, orders)) {
                break;
            }
        }
        return orders;
    }

    private static boolean isSettled(List<Answer> answers, List<StoredOrder> orders) {
        Set<String> stored = new HashSet<>();
        orders.forEach(order -> stored.add(order.id()));
        return orders.stream().allMatch(StoredOrder::isDecided)
                && answers.stream()
                        .allMatch(answer -> !(answer instanceof Answer.Won won) || stored.contains(won.orderId()));
    }

    private List<StoredOrder> orders() throws InterruptedException {
        String firstPage = "/admin/v1/orders?saleId=" + id + "&limit=1000";
        List<StoredOrder> orders = new ArrayList<>();
        Set<String> cursors = new HashSet<>();
        String path = firstPage;
        while (true) {
            JsonNode page = api.get(path);
            for (JsonNode order : page.path("items")) {
                orders.add(new StoredOrder(
                        order.path("id").asText(),
                        order.path("buyerId").asText(),
                        order.path("quantity").asInt(),
                        order.path("status").asText()));
            }
            if (!page.hasNonNull("next")) {
                return orders;
            }
            String cursor = page.get("next").asText();
            if (!cursors.add(cursor)) {
                throw new RehearsalException("The list of orders never ends: it gave the cursor " + cursor + " twice.");
            }
            path = firstPage + "&cursor=" + URLEncoder.encode(cursor, StandardCharsets.UTF_8);
        }
    }
}
