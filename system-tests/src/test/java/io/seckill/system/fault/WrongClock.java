package io.seckill.system.fault;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Runs one part under libfaketime, with a clock that can be set. As on a real machine, its monotonic clock goes on. */
final class WrongClock implements AutoCloseable {
    private final Stack stack;
    private final String part;
    private final Path file;

    WrongClock(Stack stack, String part, long secondsAtTheStart) throws IOException {
        this.stack = stack;
        this.part = part;
        this.file = stack.launcher.home().resolve("faketime");
        String faketime = SearchPath.find("deployment.required", "faketime").toString();
        Launcher.Result library =
                Launcher.finish(new ProcessBuilder(faketime, "-m", "-f", "+0", "printenv", "LD_PRELOAD"));
        assertThat(library.exit()).as(library.output()).isZero();
        write(secondsAtTheStart);
        stack.launcher.run("stop", part);
        stack.launcher
                .with(Map.of(
                        "LD_PRELOAD", library.output().strip(),
                        "FAKETIME_TIMESTAMP_FILE", file.toString(),
                        "FAKETIME_CACHE_DURATION", "1",
                        "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                        "FAKETIME_FORCE_MONOTONIC_FIX", "0",
                        "NO_FAKE_STAT", "1"))
                .run("start", part);
    }

    /** Returns once the product reports that offset. Nobody reads Kafka's clock, whose library looks once a second. */
    void setTo(long seconds) throws IOException {
        write(seconds);
        if (part.equals("kafka")) {
            Drill.lastFor(2);
            return;
        }
        String observer = switch (part) {
            case "redis" -> "seckill";
            case "mysql" -> "stock";
            default -> part;
        };
        String port = stack.launcher.value(observer.toUpperCase(Locale.ROOT) + "_1_MANAGEMENT_PORT");
        String clock = "clock=\"" + (part.equals("mysql") ? "stock-mysql" : part) + '"';
        await().alias(part + "'s clock is reported as " + seconds + " s off")
                .atMost(Stack.PATIENCE)
                .until(() -> Api.fetch("http://127.0.0.1:" + port + "/actuator/prometheus")
                        .body()
                        .lines()
                        .filter(line -> line.startsWith("seckill_clock_offset_seconds") && line.contains(clock))
                        .anyMatch(line -> Math.abs(Stack.sum(line, "") - seconds) < 2));
    }

    private void write(long seconds) throws IOException {
        Files.move(
                Files.writeString(file.resolveSibling("faketime-next"), "%+d%n".formatted(seconds)), file, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        write(0);
        stack.launcher.run("stop", part);
        stack.launcher.run("start", part);
    }
}
