package io.seckill.common.plumbing.background;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Background work that is tried again and again, and so must log an outage once and not on every try. */
public final class RetriedTask {
    private static final Logger log = LoggerFactory.getLogger(RetriedTask.class);

    private final String name;
    private final AtomicBoolean failing = new AtomicBoolean();

    /** The name starts a sentence, such as "Expiring orders". */
    public RetriedTask(String name) {
        this.name = name;
    }

    public void attempt(Runnable work) {
        try {
            work.run();
            if (failing.compareAndSet(true, false)) {
                log.info("{} works again", name);
            }
        } catch (RuntimeException e) {
            if (failing.compareAndSet(false, true)) {
                log.warn(
                        "{} failed, and is tried again until it works: {}",
                        name,
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
            }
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
