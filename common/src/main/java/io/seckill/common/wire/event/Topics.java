package io.seckill.common.wire.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kafka's topics. Values are JSON; a change that old readers could not skip needs a new version in the name. */
public final class Topics {
    /** {@link Purchase}, from seckill-service. */
    public static final String PURCHASES = "seckill.purchases.v1";

    /** {@link Verdict}, from stock-service. */
    public static final String VERDICTS = "seckill.verdicts.v1";

    /** {@link Release}, from order-service. */
    public static final String RELEASES = "seckill.releases.v1";

    /** {@link TicketChange}, from seckill-service. */
    public static final String TICKETS = "seckill.tickets.v1";

    /** stock-service's journal, which it reads back after a restore. */
    public static final String SALES = "seckill.sales.v1";

    /** order-service's journal, with the event feed. */
    public static final String ORDER_EVENTS = "seckill.order-events.v1";

    /** Records that a consumer could not read, unchanged, with their origin in the headers. */
    public static final String DEAD_LETTERS = "seckill.dead-letters.v1";

    /** What the warm-up publishes. Nobody reads it, and it is kept for minutes. */
    public static final String WARM_UP = "seckill.warm-up";

    public static final List<String> ALL =
            List.of(PURCHASES, VERDICTS, RELEASES, TICKETS, SALES, ORDER_EVENTS, DEAD_LETTERS, WARM_UP);

    public static final String LEDGER_GROUP = "seckill-stock";
    public static final String ORDERS_GROUP = "seckill-orders";

    private Topics() {}

    /** The sale's id in an event's key. Empty if the key has another shape, as in a record from a stranger. */
    public static String saleOf(@Nullable String key) {
        return key == null ? "" : key.substring(0, Math.max(0, key.indexOf('/')));
    }

    /** The key of every event about a purchase: one buyer's events in a sale stay in order. */
    static String key(String saleId, String buyerId) {
        return saleId + '/' + buyerId;
    }
}
