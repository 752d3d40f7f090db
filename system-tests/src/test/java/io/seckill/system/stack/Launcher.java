package io.seckill.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the real {@code ./seckill} script on a folder of its own. */
public final class Launcher {
    public static final Path ROOT = Path.of(System.getProperty("seckill.root"));

    /** The tests' processes are short-lived: the optimising compiler would take half of the machine, and verifying classes much of each start. */
    public static final String JAVA_OPTIONS =
            "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
                    + " -Dspring.backgroundpreinitializer.ignore=true";

    private static final int REFUSED_BY_BROWSERS = 10_080;

    public record Result(int exit, String output) {}

    private final Path script;
    private final Path home;
    private final Map<String, String> settings;

    public Launcher(Path home, Map<String, String> settings) {
        this(ROOT, home, settings);
    }

    public Launcher(Path installation, Path home, Map<String, String> settings) {
        this.script = installation.resolve("seckill");
        this.home = home;
        this.settings = settings;
    }

    /** The same folder, with more settings for what it starts. */
    public Launcher with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(settings);
        all.putAll(more);
        return new Launcher(script.getParent(), home, all);
    }

    public ProcessBuilder command(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of(script.toString()), Stream.of(arguments))
                .toList());
        Map<String, String> environment = command.environment();
        environment.keySet().removeIf(name -> name.startsWith("SECKILL_") && !name.equals("SECKILL_CACHE"));
        environment.putAll(Map.of(
                "SECKILL_HOME",
                home.toString(),
                "SECKILL_NO_BUILD",
                "1",
                "SECKILL_WARM_UP_ENABLED",
                "false",
                "SECKILL_JAVA_OPTS",
                JAVA_OPTIONS,
                "JAVA_HOME",
                System.getProperty("java.home")));
        environment.putAll(settings);
        return command;
    }

    public Result attempt(String... arguments) {
        return finish(command(arguments));
    }

    public String run(String... arguments) {
        Result result = attempt(arguments);
        assertThat(result.exit())
                .as("./seckill %s%n%s", String.join(" ", arguments), result.output())
                .isZero();
        return result.output();
    }

    public Path home() {
        return home;
    }

    public Path data(String server) {
        return home.resolve("data").resolve(server);
    }

    public Path log(String part) {
        return home.resolve("logs").resolve(part + ".log");
    }

    public ProcessHandle process(String part) {
        try {
            return ProcessHandle.of(Long.parseLong(
                            Files.readAllLines(home.resolve("run").resolve(part + ".pid"))
                                    .get(0)
                                    .substring("PID=".length())))
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void signal(String part, String signal) {
        assertThat(finish(new ProcessBuilder(
                                "sh",
                                "-c",
                                ". \"$0\" && kill -" + signal + " $PID",
                                home.resolve("run").resolve(part + ".pid").toString()))
                        .exit())
                .isZero();
    }

    /** A value from the folder's {@code env} or {@code state}. */
    public String value(String name) {
        try {
            Stream<String> lines =
                    (Files.readString(home.resolve("env")) + Files.readString(home.resolve("state"))).lines();
            return lines.filter(line -> line.startsWith(name + "="))
                    .findFirst()
                    .orElseThrow()
                    .substring(name.length() + 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Result finish(ProcessBuilder command) {
        try {
            Path output = Files.createTempFile("seckill", ".out");
            Process process = command.redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            if (!process.waitFor(20, TimeUnit.MINUTES)) {
                process.destroy();
                throw new AssertionError(command.command() + " did not end:\n" + Files.readString(output));
            }
            Result result = new Result(process.exitValue(), Files.readString(output));
            Files.delete(output);
            return result;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Two free ports in a row, below the range that the kernel gives to outgoing connections. */
    public static int freePorts() {
        return freePorts(10_000);
    }

    public static int freePorts(int from) {
        for (int port = from + (int) (ProcessHandle.current().pid() % 2_000) * 2; ; port += 2) {
            if (port == REFUSED_BY_BROWSERS) {
                continue;
            }
            try (ServerSocket first = new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
                    ServerSocket second = new ServerSocket(port + 1, 1, InetAddress.getLoopbackAddress())) {
                return Math.min(first.getLocalPort(), second.getLocalPort());
            } catch (IOException taken) {
                assertThat(port).isLessThan(from + 5_000);
            }
        }
    }
}
