package io.seckill.orders.webhook;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/**
 * A failed attempt at a delivery, and what Standard Webhooks has the sender do about it.
 *
 * @param gone the receiver wants no more events
 * @param pause how long the receiver is to be left alone, with all its events
 */
record Failure(String error, boolean gone, Duration pause) {
    private static final int GONE = 410;
    private static final Set<Integer> OVERLOADED = Set.of(429, 502, 504);
    private static final Duration OVERLOAD_PAUSE = Duration.ofSeconds(5);

    /** So that one wrong header cannot hold back a whole day's events. */
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    static Failure of(String error) {
        return new Failure(error, false, Duration.ZERO);
    }

    static Failure answered(int status, @Nullable String retryAfter, Instant now) {
        String error = "The receiver answered " + status;
        if (status == GONE) {
            return new Failure(error + ", so the webhook is disabled until it is retried.", true, Duration.ZERO);
        }
        if (status / 100 == 3) {
            return of(error + ", and redirects are not followed.");
        }
        Duration asked = retryAfter == null ? null : pauseAskedFor(retryAfter.strip(), now);
        if (asked == null) {
            return new Failure(error + ".", false, OVERLOADED.contains(status) ? OVERLOAD_PAUSE : Duration.ZERO);
        }
        Duration pause = asked.isNegative() ? Duration.ZERO : Collections.min(List.of(asked, LONGEST_PAUSE));
        return new Failure(error + ", and is left alone for " + pause.toSeconds() + " s.", false, pause);
    }

    /** The header has seconds or a date. */
    private static @Nullable Duration pauseAskedFor(String retryAfter, Instant now) {
        if (retryAfter.matches("\\d{1,18}")) {
            return Duration.ofSeconds(Long.parseLong(retryAfter));
        }
        Instant date = DateUtils.parseStandardDate(retryAfter);
        return date == null ? null : Duration.between(now, date);
    }
}
