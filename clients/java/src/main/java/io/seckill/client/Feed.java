package io.seckill.client;

import static java.util.Objects.requireNonNull;

import io.seckill.client.api.ApiException;
import io.seckill.client.api.OperatorsApi;
import io.seckill.client.model.Event;
import io.seckill.client.model.EventType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the events in their order, from where the shop has left off. One thread at a time may use it. */
public final class Feed {
    private static final int PAGE_SIZE = 500;

    /** Store the cursor in one transaction with what you did about the events, and each has its effect once. */
    @FunctionalInterface
    public interface Handler {
        void handle(List<Event> events, String cursor);
    }

    private final OperatorsApi api;
    private final List<EventType> types;
    private @Nullable String cursor;

    /**
     * @param cursor the last that was stored, or null to begin with the oldest event
     * @param types none stands for every event of orders and payments
     */
    public Feed(OperatorsApi api, @Nullable String cursor, EventType... types) {
        this.api = api;
        this.cursor = cursor;
        this.types = types.length > 0
                ? List.of(types)
                : Stream.of(EventType.values())
                        .filter(type -> type.getValue().matches("(order|payment)\\..*"))
                        .toList();
    }

    /** Until there is nothing new. If this or the handler throws, the next call gives the same events again. */
    public void catchUp(Handler handler) throws ApiException {
        while (true) {
            var page = api.listEvents(types, cursor, PAGE_SIZE);
            String next = requireNonNull(page.getNext());
            if (next.equals(cursor)) {
                return;
            }
            handler.handle(page.getItems(), next);
            cursor = next;
        }
    }
}
