package io.seckill.engine.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class FollowedTest {
    private final List<String> taken = new CopyOnWriteArrayList<>();

    @Test
    void newsThatComesDuringAStepGetsAStepOfItsOwn() {
        Semaphore mayEnd = new Semaphore(0);
        try (Followed<String> followed = new Followed<>("Following", 2, latest -> {
            taken.add(latest);
            mayEnd.acquire();
            return true;
        })) {
            followed.note("sale", "first", Object::equals);
            awaitTaken(followed, "first");
            followed.note("sale", "second", Object::equals);
            followed.note("sale", "third", Object::equals);
            followed.startDue();
            mayEnd.release(2);

            awaitTaken(followed, "first", "third");
        }
    }

    @Test
    void aStepThatFailsOrHasMoreToDoIsTakenAgain() {
        try (Followed<String> followed = new Followed<>("Following", 1, latest -> {
            taken.add(latest);
            if (taken.size() == 1) {
                throw new IllegalStateException("Redis is away");
            }
            return taken.size() > 2;
        })) {
            followed.note("sale", "same", Object::equals);

            awaitTaken(followed, "same", "same", "same");
        }
    }

    @Test
    void whatIsReachedOrGoneWaitsUntilItIsChecked() {
        try (Followed<String> followed = new Followed<>("Following", 1, taken::add)) {
            followed.noteAll(List.of("a"), id -> id);
            awaitTaken(followed, "a");
            followed.noteAll(List.of("a", "gone"), id -> id);
            followed.noteAll(List.of("a", "b"), id -> id);
            followed.check("unknown");
            awaitTaken(followed, "a", "b");

            followed.check("a");
            awaitTaken(followed, "a", "b", "a");
        }
    }

    private void awaitTaken(Followed<String> followed, String... expected) {
        await().untilAsserted(() -> {
            followed.startDue();
            assertThat(taken).containsExactly(expected);
        });
    }
}
