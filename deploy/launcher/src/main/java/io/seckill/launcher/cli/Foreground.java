package io.seckill.launcher.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Runs a program on the launcher's own terminal. */
final class Foreground {
    private Foreground() {}

    /** Returns the program's exit status. An interruption ends the program. */
    static int run(List<String> words, Map<String, String> variables) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(words).inheritIO();
        builder.environment().putAll(variables);
        Process process = builder.start();
        try {
            return process.waitFor();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
