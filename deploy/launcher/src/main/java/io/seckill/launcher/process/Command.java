package io.seckill.launcher.process;

import io.seckill.launcher.LaunchException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A program with its arguments. Every user of a machine can read arguments, so secrets go in {@code variables} or in
 * files.
 */
public record Command(List<String> words, Map<String, String> variables, Path folder) {
    private static final Duration RUN_LIMIT = Duration.ofMinutes(15);

    /** The {@code java} that runs the launcher. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    public Command with(String... more) {
        return with(List.of(more));
    }

    public Command with(List<String> more) {
        List<String> all = new ArrayList<>(words);
        all.addAll(more);
        return new Command(all, variables, folder);
    }

    /** Runs the program to its end and returns what it printed; a failure quotes the end of that. */
    public String run(String purpose) throws IOException, InterruptedException {
        Path output = Files.createTempFile("seckill-", ".log");
        try {
            Process process = builder(List.of(), output).start();
            try {
                if (!process.waitFor(RUN_LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                    throw failure(purpose, "did not end in " + RUN_LIMIT.toMinutes() + " minutes", output);
                }
            } finally {
                destroyTree(process);
            }
            if (process.exitValue() != 0) {
                throw failure(purpose, "ended with status " + process.exitValue(), output);
            }
            return LogTail.of(output, Integer.MAX_VALUE);
        } finally {
            Files.deleteIfExists(output);
        }
    }

    ProcessBuilder builder(List<String> wrapper, Path log) {
        List<String> all = new ArrayList<>(wrapper);
        all.addAll(words);
        ProcessBuilder builder = new ProcessBuilder(all)
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        // The caller's shell may hold another stack's wiring. A part gets only the settings chosen for it.
        builder.environment().keySet().removeIf(name -> name.startsWith("SECKILL_"));
        builder.environment().putAll(variables);
        return builder;
    }

    private LaunchException failure(String purpose, String what, Path output) throws IOException {
        return new LaunchException(
                "Could not %s: %s %s.\n%s".formatted(purpose, words.get(0), what, LogTail.quote(output)));
    }

    private static void destroyTree(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }
}
