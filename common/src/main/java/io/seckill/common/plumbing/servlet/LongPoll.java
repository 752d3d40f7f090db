package io.seckill.common.plumbing.servlet;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;

/** Holds a request until there is something new to tell. Only services wait so, each copy with one request. */
public final class LongPoll {
    /** Half of a caller's time limit, so that a copy that hangs is left as soon as with any other call. */
    private static final Duration LONGEST = Duration.ofSeconds(2);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private volatile boolean stopping;

    /** The server's shutdown waits for the requests that are open. */
    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    /** The first look that shows something new, or else the last. */
    public <T> T await(Supplier<T> look, Predicate<T> isNew) throws InterruptedException {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        T seen = look.get();
        while (!stopping && !isNew.test(seen) && System.nanoTime() - deadline < 0) {
            Thread.sleep(BETWEEN_LOOKS.toMillis());
            seen = look.get();
        }
        return seen;
    }
}
