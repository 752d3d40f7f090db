package io.seckill.launcher.cli;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.FolderLock;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.process.Supervisor;
import io.seckill.launcher.stack.Control;
import io.seckill.launcher.stack.Jars;
import io.seckill.launcher.stack.Stack;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;

/** What every command works with. Results go to {@code out}; progress and errors go to {@code err}. */
record Context(Jars jars, Map<String, String> environment, PrintWriter out, PrintWriter err) {
    Home home() {
        String chosen = environment.getOrDefault("SECKILL_HOME", "");
        return new Home(chosen.isEmpty() ? jars.root().resolve(".seckill") : Path.of(chosen));
    }

    Stack.Surroundings surroundings() {
        return new Stack.Surroundings(jars, environment, err::println);
    }

    Control control() {
        return new Control(home(), surroundings());
    }

    Supervisor supervisor() {
        return new Supervisor(home());
    }

    Stack stack() {
        return Stack.find(home(), surroundings())
                .orElseThrow(() ->
                        new LaunchException("There is no stack in %s yet. Run \"up\" first.".formatted(home().root())));
    }

    /** Held by every command while it changes the home. */
    FolderLock lock() throws IOException, InterruptedException {
        Path root = Folders.createPrivate(home().root());
        return FolderLock.acquire(root, () -> err.println("Waiting for another command that is working in " + root));
    }

    /** Stops everything, also as the clean-up after Ctrl-C. */
    void down() throws IOException, InterruptedException {
        boolean interrupted = Thread.interrupted();
        try (FolderLock ignored = lock()) {
            control().down();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
