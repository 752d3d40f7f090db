package io.seckill.common.wire.sale;

import java.util.Map;

/**
 * A sale's waiting line at one instant.
 *
 * @param drawn the entry to the draw is closed
 * @param tickets one for each buyer who ever joined
 * @param ticketChanges the sum of their versions
 * @param queued those whose turn has not come, also if all that they want is paid for
 */
public record LineCounts(
        boolean drawn, long tickets, long ticketChanges, long unsentTickets, long queued, Map<String, Item> items) {
    /** {@code waiting} have it among their choices. {@code tokens} are units, and {@code sold} is only brought up to date when nothing else is left. */
    public record Item(long waiting, long left, long tokens, long sold) {}

    public static final LineCounts NONE = new LineCounts(false, 0, 0, 0, 0, Map.of());

    /** While only some items are all paid for, a buyer with alternatives can count more than once. */
    public long waiting() {
        return Math.min(queued, items.values().stream().mapToLong(Item::waiting).sum());
    }

    public long tokens(String sku) {
        return items.getOrDefault(sku, new Item(0, 0, 0, 0)).tokens();
    }
}
