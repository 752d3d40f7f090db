package io.seckill.common.plumbing.background;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KeyedTasksTest {
    private final KeyedTasks tasks = new KeyedTasks("Testing keys", 2);
    private final Semaphore begun = new Semaphore(0);
    private final Semaphore mayEnd = new Semaphore(0);
    private final List<String> steps = new CopyOnWriteArrayList<>();

    @AfterEach
    void close() {
        tasks.close();
    }

    @Test
    void aBusyKeyHoldsUpNoOtherAndThoseWhoAskAgainShareOneMoreStep() throws InterruptedException {
        tasks.start("slow", () -> {
            begun.release();
            mayEnd.acquire();
        });
        begun.acquire();

        tasks.start("slow", () -> steps.add("dropped"));
        tasks.startAgain("slow", () -> steps.add("again"));
        tasks.startAgain("slow", () -> steps.add("again"));
        tasks.start("other", () -> steps.add("other"));
        await().until(() -> !steps.isEmpty());
        mayEnd.release();

        await().until(() -> steps.contains("again"));
        tasks.startAgain("slow", () -> steps.add("last"));
        await().until(() -> steps.contains("last"));
        assertThat(steps).containsExactly("other", "again", "last");
    }

    @Test
    void afterAFailureNobodyWaitsUntilAStepHasWorked() {
        assertThat(tasks.await("", () -> {
                    throw new IllegalStateException("away");
                }))
                .isFalse();

        assertThat(tasks.await("", mayEnd::acquire)).isFalse();
        assertThat(tasks.isWorking()).isFalse();
        mayEnd.release();

        await().until(tasks::isWorking);
        assertThat(tasks.await("", () -> steps.add("done"))).isTrue();
        assertThat(steps).containsExactly("done");
    }
}
