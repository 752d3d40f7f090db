package io.seckill.common.plumbing.background;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Background work on several things, such as sales, of which a slow one must not hold up the others. Each has one step
 * under way at most. A step that fails is logged, and is for the caller to start again.
 */
public final class KeyedTasks implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 2;

    public interface Step {
        void take() throws InterruptedException;
    }

    private record Run(Step step, CompletableFuture<Boolean> worked) {}

    private final Cache<String, RetriedTask> tasks =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(5)).build();
    private final Set<String> busy = new HashSet<>();
    private final Map<String, Run> notBegun = new HashMap<>();
    private final ExecutorService threads;
    private final String name;
    private volatile boolean working = true;

    /** The name is as for {@link RetriedTask}. Work that has only one key uses the empty one. */
    public KeyedTasks(String name, int threads) {
        this.name = name;
        this.threads = Executors.newFixedThreadPool(threads);
    }

    /** It does nothing while the key has a step. */
    public synchronized void start(String key, Step step) {
        if (!busy.contains(key)) {
            startAgain(key, step);
        }
    }

    /** A step begins after this call, also if one is under way. All who ask before it begins share it. */
    public synchronized void startAgain(String key, Step step) {
        notBegun.computeIfAbsent(key, unused -> new Run(step, new CompletableFuture<>()));
        if (!threads.isShutdown() && busy.add(key)) {
            threads.execute(() -> run(key));
        }
    }

    /** The same, and true once that step has worked. While steps fail or take too long, nobody waits for one. */
    public boolean await(String key, Step step) {
        Run run;
        synchronized (this) {
            startAgain(key, step);
            run = requireNonNull(notBegun.get(key));
        }
        try {
            return working && run.worked().get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException | ExecutionException e) {
            working = false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    /** False if the last step has failed, or has kept a caller waiting in vain. */
    public boolean isWorking() {
        return working;
    }

    private void run(String key) {
        Run run = begin(key);
        boolean worked = false;
        try {
            worked = tasks.get(key, id -> id.isEmpty() ? new RetriedTask(name) : new RetriedTask(name, id))
                    .attempt(() -> take(run.step()));
        } finally {
            working = worked;
            end(key);
            run.worked().complete(worked);
        }
    }

    private synchronized Run begin(String key) {
        return requireNonNull(notBegun.remove(key));
    }

    private synchronized void end(String key) {
        busy.remove(key);
        Run next = notBegun.get(key);
        if (next != null) {
            startAgain(key, next.step());
        }
    }

    private static void take(Step step) {
        try {
            step.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        threads.shutdownNow();
    }
}
