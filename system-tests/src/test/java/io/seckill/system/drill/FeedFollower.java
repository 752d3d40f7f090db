package io.seckill.system.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Installation;
import io.seckill.system.stack.Stack;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the event feed as a shop does, with one cursor that it never resets. */
public final class FeedFollower {
    private static final String TYPES =
            "order.created,order.paid,order.cancelled,order.expired,order.rejected,order.refunded,"
                    + "payment.refund_due,order.extended,order.partly_refunded,order.restocked,order.addressed,ticket.admitted,ticket.lost";

    private final Api api;
    private final String start;
    private final Map<String, JsonNode> seen = new LinkedHashMap<>();
    private final List<String> wrongs = new ArrayList<>();
    private final Map<String, Long> expiriesSeenNanos = new HashMap<>();
    private String cursor;

    /** It begins at the feed's end. */
    public FeedFollower(Installation stack) {
        this.api = stack.api();
        this.start = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(stack.orderDb()
                        .queryForObject("SELECT published FROM feed_head", String.class)
                        .getBytes(UTF_8));
        this.cursor = start;
    }

    /** One page, if the product answers. True if that was the feed's end. */
    public synchronized boolean readOn() {
        Answer page;
        try {
            page = api.asOperator("/events?limit=200&types=" + TYPES + "&cursor=" + cursor);
        } catch (UncheckedIOException broken) {
            return false;
        }
        if (page.status() != 200) {
            if (page.status() != 503) {
                wrongs.add("the cursor was refused: " + page.json());
            }
            return false;
        }
        page.json().get("items").forEach(event -> {
            if (event.get("type").asText().equals("order.expired")) {
                expiriesSeenNanos.putIfAbsent(event.get("orderId").asText(), System.nanoTime());
            }
            if (seen.put(event.get("id").asText(), event) != null) {
                wrongs.add("an id came twice: " + event);
            }
        });
        cursor = page.text("next");
        return page.json().get("items").isEmpty();
    }

    /** P12: the shop has had each of the sale's events once, and reading them again gives the same under each id. */
    public List<JsonNode> check(String sale) {
        await().atMost(Stack.PATIENCE).until(this::readOn);
        List<JsonNode> told = of(sale);
        seen.clear();
        cursor = start;
        await().atMost(Stack.PATIENCE).until(this::readOn);
        assertThat(wrongs).as("P12: the shop's cursor").isEmpty();
        assertThat(of(sale)).as("P12: the events, read again").isEqualTo(told);
        assertThat(told)
                .map(event -> event.get("orderId") + " " + event.get("version"))
                .as("P12: each event has one id")
                .doesNotHaveDuplicates();
        return told;
    }

    /** When it first read of each order's expiry, by this JVM's monotonic clock. */
    synchronized Map<String, Long> expiriesSeenNanos() {
        return Map.copyOf(expiriesSeenNanos);
    }

    /** The sale's {@code ticket.admitted} events. */
    public synchronized List<JsonNode> admissions(String sale) {
        return ofTickets(sale, "ticket.admitted");
    }

    /** The buyer of each {@code ticket.lost} event. */
    public synchronized List<String> losers(String sale) {
        return ofTickets(sale, "ticket.lost").stream()
                .map(event -> event.get("buyerId").asText())
                .toList();
    }

    private List<JsonNode> ofTickets(String sale, String type) {
        return seen.values().stream()
                .filter(event -> event.get("type").asText().equals(type))
                .filter(event -> event.path("saleId").asText().equals(sale))
                .toList();
    }

    public synchronized List<JsonNode> of(String sale) {
        return seen.values().stream()
                .filter(event -> event.at("/order/saleId").asText().equals(sale))
                .toList();
    }
}
