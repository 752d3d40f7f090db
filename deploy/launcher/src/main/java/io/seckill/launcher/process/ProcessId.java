package io.seckill.launcher.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** A process id with the process's start time, so that a later process with the same number is not taken for it. */
record ProcessId(long pid, String started) {
    private static final Path PROC = Path.of("/proc");
    private static final boolean LINUX = Files.exists(PROC.resolve("self/stat"));

    // Positions in /proc/PID/stat, counted from the field after the program's name.
    private static final int STATE = 0;
    private static final int THREADS = 17;
    private static final int START_TICKS = 19;

    /** The process that has this number now, if any. */
    static Optional<ProcessId> of(long pid) {
        Optional<String> started = LINUX
                ? startOnLinux(pid)
                : ProcessHandle.of(pid)
                        .flatMap(process -> process.info().startInstant())
                        .map(Instant::toString);
        return started.map(time -> new ProcessId(pid, time));
    }

    boolean isAlive() {
        return of(pid).filter(this::equals).isPresent();
    }

    void terminate() {
        handle().ifPresent(ProcessHandle::destroy);
    }

    void kill() {
        handle().ifPresent(ProcessHandle::destroyForcibly);
    }

    private Optional<ProcessHandle> handle() {
        return ProcessHandle.of(pid).filter(process -> isAlive());
    }

    // The JDK's start time moves when the clock is set, and it counts a zombie as alive, which in a container without
    // an init process is for ever.
    private static Optional<String> startOnLinux(long pid) {
        try {
            String stat = Files.readString(PROC.resolve(pid + "/stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
            if (fields.length <= START_TICKS) {
                return Optional.empty();
            }
            // The ports stay bound until the last thread is gone.
            boolean ended = "ZX".contains(fields[STATE]) && Integer.parseInt(fields[THREADS]) <= 1;
            return ended ? Optional.empty() : Optional.of(bootId() + "/" + fields[START_TICKS]);
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private static String bootId() throws IOException {
        Path file = PROC.resolve("sys/kernel/random/boot_id");
        return Files.isReadable(file) ? Files.readString(file).strip() : "boot";
    }
}
