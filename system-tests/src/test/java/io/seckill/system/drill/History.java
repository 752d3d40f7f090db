package io.seckill.system.drill;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** What buyers and the shop's backend were told, in the order that they were told it. */
public final class History {
    public record Request(String buyer, String key, String sku, int quantity) {
        /** The second item has rates, and some ask for one unit of each. */
        boolean mixesRates() {
            return quantity == 2 && sku.endsWith("-1") && key.hashCode() % 2 == 0;
        }

        long total() {
            return Shoppers.PRICE * quantity - (mixesRates() ? Shoppers.PRICE / 2 : 0);
        }

        /** In a line, a third of the others would also take the other item. */
        List<String> choices() {
            String other = sku.substring(0, sku.length() - 1) + (sku.endsWith("-1") ? 0 : 1);
            return !mixesRates() && key.hashCode() % 3 == 0 ? List.of(sku, other) : List.of(sku);
        }

        String units() {
            return "'sku': '%s', %s"
                    .formatted(sku, mixesRates() ? "'rates': {'full': 1, 'half': 1}" : "'quantity': " + quantity);
        }
    }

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
