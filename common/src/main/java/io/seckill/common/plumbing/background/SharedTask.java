package io.seckill.common.plumbing.background;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Background work that a request may wait for. All who ask before a run begins share it. */
public final class SharedTask implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 2;

    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final RetriedTask task;
    private final Runnable work;
    private @Nullable CompletableFuture<Boolean> next;
    private volatile boolean working = true;

    /** The name is as for {@link RetriedTask}. */
    public SharedTask(String name, Runnable work) {
        this.task = new RetriedTask(name);
        this.work = work;
    }

    public void runSoon() {
        CompletableFuture<Boolean> unused = request();
    }

    /** True once a run that began after this call has worked. While runs fail or take too long, nobody waits for one. */
    public boolean awaitRun() {
        CompletableFuture<Boolean> run = request();
        try {
            return working && run.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException | ExecutionException e) {
            working = false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    private synchronized CompletableFuture<Boolean> request() {
        if (next == null) {
            next = CompletableFuture.supplyAsync(this::run, thread);
        }
        return next;
    }

    private boolean run() {
        synchronized (this) {
            next = null;
        }
        boolean worked = task.attempt(work);
        working = worked;
        return worked;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
