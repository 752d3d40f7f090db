package io.seckill.system.drill;

import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** What buyers and the shop's backend were told, in the order that they were told it. */
public final class History {
    public record Request(String buyer, String key, String sku, int quantity) {}

    /** {@code word} is a status, a code, or BROKEN for no answer at all. */
    record Told(Request request, String word, String orderId) {}

    record Paid(String orderId, String reference, long amount, String outcome) {}

    final Queue<Told> purchases = new ConcurrentLinkedQueue<>();
    final Queue<Paid> payments = new ConcurrentLinkedQueue<>();
    final Set<String> refunds = ConcurrentHashMap.newKeySet();
    final Set<String> cancels = ConcurrentHashMap.newKeySet();
    final Set<String> voids = ConcurrentHashMap.newKeySet();
    final Map<String, Request> accepted = new ConcurrentHashMap<>();
    final Map<Request, Long> firstSentNanos = new ConcurrentHashMap<>();
    final Queue<String> surprises = new ConcurrentLinkedQueue<>();
    final AtomicInteger answers = new AtomicInteger();

    public int accepted() {
        return accepted.size();
    }

    public int payments() {
        return payments.size();
    }

    public int answers() {
        return answers.get();
    }
}
