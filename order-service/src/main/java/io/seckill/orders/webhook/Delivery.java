package io.seckill.orders.webhook;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.seckill.orders.feed.Event;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An event that a receiver has not acknowledged. {@code nextAttemptAt} is null once it is given up. */
record Delivery(
        @JsonIgnore long position,
        Instant queuedAt,
        int attempts,
        @Nullable Instant lastTriedAt,
        @Nullable String lastError,
        @Nullable Instant nextAttemptAt) {
    private static final Duration PATIENCE = Duration.ofDays(1);
    private static final long LONGEST_PAUSE_SECONDS = 15 * 60;

    @JsonProperty
    String eventId() {
        return Event.idAt(position);
    }

    /** The pause starts at a second and doubles, unless the receiver has asked for a longer one. */
    Delivery failed(Instant now, Failure failure) {
        long ownPause = Math.min(LONGEST_PAUSE_SECONDS, 1L << Math.min(attempts, 30));
        Instant next = now.plusSeconds(Math.max(ownPause, failure.pause().toSeconds()));
        return new Delivery(
                position,
                queuedAt,
                attempts + 1,
                now,
                failure.error(),
                now.isBefore(queuedAt.plus(PATIENCE)) ? next : null);
    }
}
