package io.seckill.common.background;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.springframework.core.NestedExceptionUtils;

/** Reports an outage every few seconds, and not for each request that it fails. */
public final class OutageLog {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Logger log;
    private final AtomicLong lastNanos = new AtomicLong(System.nanoTime() - INTERVAL_NANOS);

    public OutageLog(Logger log) {
        this.log = log;
    }

    public void warn(String message, Throwable failure) {
        long last = lastNanos.get();
        long now = System.nanoTime();
        if (now - last >= INTERVAL_NANOS && lastNanos.compareAndSet(last, now)) {
            log.warn(
                    "{}: {}",
                    message,
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
