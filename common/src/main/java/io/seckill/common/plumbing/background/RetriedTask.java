package io.seckill.common.plumbing.background;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Background work that is tried again and again. It counts every failure, and logs a lasting one once a minute. */
public final class RetriedTask {
    private static final Logger log = LoggerFactory.getLogger(RetriedTask.class);
    private static final long REMINDER_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final String description;
    private final Counter failures;
    private final LongSupplier nanos;
    private long failuresInARow;
    private long loggedNanos;

    /** The name starts a sentence, such as "Expiring orders". It is a label in the metrics, so it holds no id. */
    public RetriedTask(String name) {
        this(name, name, System::nanoTime);
    }

    /** The subject, such as a sale's id, is only logged. */
    public RetriedTask(String name, String subject) {
        this(name, name + " (" + subject + ")", System::nanoTime);
    }

    RetriedTask(String name, String description, LongSupplier nanos) {
        this.description = description;
        this.failures = Metrics.counter("seckill.task.failures", "task", name);
        this.nanos = nanos;
    }

    /** True if it worked. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            worked();
            return true;
        } catch (RuntimeException e) {
            failed(NestedExceptionUtils.getMostSpecificCause(e).toString());
            return false;
        }
    }

    private synchronized void worked() {
        if (failuresInARow > 0) {
            failuresInARow = 0;
            log.info("{} works again", description);
        }
    }

    private synchronized void failed(String cause) {
        failures.increment();
        long now = nanos.getAsLong();
        if (++failuresInARow == 1) {
            loggedNanos = now;
            log.warn("{} failed, and is tried again until it works: {}", description, cause);
        } else if (now - loggedNanos >= REMINDER_NANOS) {
            loggedNanos = now;
            log.warn("{} has failed {} times in a row: {}", description, failuresInARow, cause);
        }
    }

    /** Repeats a step for as long as it reports that there is more to do. */
    public void drain(BooleanSupplier step) {
        attempt(() -> {
            boolean more = true;
            while (more && !Thread.currentThread().isInterrupted()) {
                more = step.getAsBoolean();
            }
        });
    }
}
