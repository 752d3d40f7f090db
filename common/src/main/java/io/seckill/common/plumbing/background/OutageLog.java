package io.seckill.common.plumbing.background;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.springframework.core.NestedExceptionUtils;

/** Reports an outage every few seconds, and not for each request that it fails, so that callers cannot fill a disk. */
public final class OutageLog {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Logger log;
    private final AtomicLong lastNanos = new AtomicLong(System.nanoTime() - INTERVAL_NANOS);

    public OutageLog(Logger log) {
        this.log = log;
    }

    public void warn(String message, Throwable failure) {
        if (isDue()) {
            log.warn(
                    "{}: {}",
                    message,
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }

    public void warn(String message) {
        if (isDue()) {
            log.warn("{}", message);
        }
    }

    /** With the stack trace. */
    public void error(String message, Throwable failure) {
        if (isDue()) {
            log.error(message, failure);
        }
    }

    private boolean isDue() {
        long last = lastNanos.get();
        long now = System.nanoTime();
        return now - last >= INTERVAL_NANOS && lastNanos.compareAndSet(last, now);
    }
}
