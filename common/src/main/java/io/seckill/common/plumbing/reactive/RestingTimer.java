package io.seckill.common.plumbing.reactive;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Repeats a step on a thread of its own while the step has work, and then costs nothing until it is woken. */
public final class RestingTimer {
    private enum State {
        RESTING,
        DUE,
        RUNNING
    }

    private final AtomicReference<State> state = new AtomicReference<>(State.RESTING);
    private final Scheduler thread;
    private final Duration pause;
    private final BooleanSupplier step;

    /** The step answers whether it is needed again. */
    public RestingTimer(String name, Duration pause, BooleanSupplier step) {
        this.thread = Schedulers.newSingle(name, true);
        this.pause = pause;
        this.step = step;
    }

    /** The step begins once more after this call. It is cheap enough for every request. */
    public void wake() {
        if (state.get() != State.DUE && state.getAndSet(State.DUE) == State.RESTING) {
            runLater();
        }
    }

    private void runLater() {
        thread.schedule(this::run, pause.toNanos(), TimeUnit.NANOSECONDS);
    }

    private void run() {
        state.set(State.RUNNING);
        boolean needed = true;
        try {
            needed = step.getAsBoolean();
        } finally {
            if (needed || !state.compareAndSet(State.RUNNING, State.RESTING)) {
                runLater();
            }
        }
    }
}
