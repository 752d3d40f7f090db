package io.seckill.launcher.process;

import io.seckill.launcher.LaunchException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs steps at the same time. The first failure interrupts the rest, and none is still running on return. */
public final class Together {
    public interface Step {
        void run() throws IOException, InterruptedException;
    }

    private Together() {}

    public static void run(List<Step> steps) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            CompletionService<Step> finished = new ExecutorCompletionService<>(threads);
            for (Step step : steps) {
                var unused = finished.submit(() -> {
                    step.run();
                    return step;
                });
            }
            for (int i = 0; i < steps.size(); i++) {
                finished.take().get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw new LaunchException("A step failed: " + e.getCause(), e);
        } finally {
            threads.shutdownNow();
            awaitEnd(threads);
        }
    }

    // A step that outlived this call could start a process after the clean-up has looked for them.
    private static void awaitEnd(ExecutorService threads) {
        boolean interrupted = false;
        while (!threads.isTerminated()) {
            try {
                threads.awaitTermination(1, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
