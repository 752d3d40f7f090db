package io.seckill.launcher.process;

import io.seckill.launcher.LaunchException;
import io.seckill.launcher.home.Folders;
import io.seckill.launcher.home.Home;
import io.seckill.launcher.home.Ports;
import io.seckill.launcher.home.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Starts and ends the processes of one home. They outlive the launcher, which finds them again by their pid files. */
public record Supervisor(Home home) {
    /** {@code DIED} is a process that ended although no command told it to. */
    public enum State {
        RUNNING,
        STOPPED,
        DIED
    }

    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(30);
    private static final long READY_POLL_MILLIS = 200;
    private static final long END_POLL_MILLIS = 20;
    private static final String PID_SUFFIX = ".pid";

    /** Starts the part unless it runs already, and returns when it is ready. */
    public void start(Part part) throws IOException, InterruptedException {
        if (state(part.name()) != State.RUNNING) {
            requireFreePorts(part);
            spawn(part.name(), part.prepare());
        }
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        while (!part.isReady()) {
            if (state(part.name()) != State.RUNNING) {
                throw new LaunchException(report(part.name(), "died while starting"));
            }
            if (System.nanoTime() - deadline > 0) {
                throw new LaunchException(
                        report(part.name(), "was not ready after " + START_LIMIT.toMinutes() + " minutes"));
            }
            Thread.sleep(READY_POLL_MILLIS);
        }
    }

    public void requireFreePorts(Part part) {
        for (int port : part.ports()) {
            if (!Ports.isFree(port)) {
                String other = part.name().startsWith("gateway")
                                && port == part.ports().get(0)
                        ? "choose another with \"up --port N\""
                        : "change it in " + home.state().file() + " while the stack is down";
                throw new LaunchException("Port %d, which %s needs, is taken or not open to this user. Free it, or %s."
                        .formatted(port, part.name(), other));
            }
        }
    }

    /** Asks the parts to end, all at once, and kills those that have not after 30 s. */
    public void stop(Collection<String> names) throws IOException {
        List<ProcessId> processes = processes(names);
        processes.forEach(ProcessId::terminate);
        awaitEnd(processes);
        kill(names);
    }

    public void kill(Collection<String> names) throws IOException {
        List<ProcessId> processes = processes(names);
        processes.forEach(ProcessId::kill);
        if (!awaitEnd(processes)) {
            throw new LaunchException("These processes did not end: "
                    + processes.stream()
                            .filter(ProcessId::isAlive)
                            .map(ProcessId::pid)
                            .toList());
        }
        for (String name : names) {
            Files.deleteIfExists(pidFile(name));
        }
    }

    public State state(String name) {
        return recorded(name)
                .map(process -> process.isAlive() ? State.RUNNING : State.DIED)
                .orElse(State.STOPPED);
    }

    public Optional<Long> pid(String name) {
        return recorded(name).filter(ProcessId::isAlive).map(ProcessId::pid);
    }

    /** The parts that were started and not stopped since, whether or not they still run. */
    public List<String> started() throws IOException {
        return Folders.list(home.run()).stream()
                .map(file -> file.getFileName().toString())
                .filter(file -> file.endsWith(PID_SUFFIX))
                .map(file -> file.substring(0, file.length() - PID_SUFFIX.length()))
                .toList();
    }

    public List<String> died() throws IOException {
        return started().stream().filter(name -> state(name) == State.DIED).toList();
    }

    /** Says what happened to a part, with the end of its log. */
    public String report(String name, String what) throws IOException {
        Path log = home.log(name);
        return "%s %s. The end of %s:\n%s".formatted(name, what, log, LogTail.quote(log));
    }

    private void spawn(String name, Command command) throws IOException {
        Path log = home.log(name);
        if (Files.exists(log)) {
            Files.move(log, log.resolveSibling(name + ".log.1"), StandardCopyOption.REPLACE_EXISTING);
        }
        Process process = command.builder(awayFromTerminal(), log).start();
        String started = ProcessId.of(process.pid()).map(ProcessId::started).orElse("ended");
        try {
            Folders.writePrivate(pidFile(name), "PID=%s\nSTARTED=%s\n".formatted(process.pid(), started));
        } catch (IOException e) {
            // No later command could find it.
            process.destroyForcibly();
            throw e;
        }
    }

    // Ctrl-C must reach the launcher alone, which stops the services before the servers they drain into.
    private static List<String> awayFromTerminal() {
        return SearchPath.of(System.getenv())
                .find("setsid")
                .map(setsid -> List.of(setsid.toString()))
                .orElse(List.of("/bin/sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
    }

    // Not interruptible: this is the clean-up that an interruption leads to.
    private static boolean awaitEnd(List<ProcessId> processes) {
        long deadline = System.nanoTime() + STOP_LIMIT.toNanos();
        boolean interrupted = false;
        while (processes.stream().anyMatch(ProcessId::isAlive) && System.nanoTime() - deadline < 0) {
            interrupted |= Thread.interrupted();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(END_POLL_MILLIS));
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return processes.stream().noneMatch(ProcessId::isAlive);
    }

    private List<ProcessId> processes(Collection<String> names) {
        return names.stream().flatMap(name -> recorded(name).stream()).toList();
    }

    private Optional<ProcessId> recorded(String name) {
        Map<String, String> values = new Settings(pidFile(name)).all();
        String pid = values.getOrDefault("PID", "");
        return pid.matches("[0-9]{1,10}")
                ? Optional.of(new ProcessId(Long.parseLong(pid), values.getOrDefault("STARTED", "")))
                : Optional.empty();
    }

    private Path pidFile(String name) {
        return home.run().resolve(name + PID_SUFFIX);
    }
}
