package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Load from wrk. Purchases and joins each come from a different buyer. */
final class Wrk {
    private static final int CONNECTIONS = 64;
    private static final Pattern SUMMARY =
            Pattern.compile("requests=(\\d+) refused=(\\d+) broken=(\\d+) micros=(\\d+) p50=(\\d+) p99=(\\d+)");

    record Run(long requests, long refused, double seconds, double p50Millis, double p99Millis) {
        double perSecond() {
            return requests / seconds;
        }

        long accepted() {
            return requests - refused;
        }
    }

    private final Path tokens;
    private final int buyers;

    Wrk(Api api, Path folder, int buyers, IntFunction<String> buyerId) throws IOException {
        this.buyers = buyers;
        this.tokens = folder.resolve("tokens");
        try (Writer file = Files.newBufferedWriter(tokens)) {
            for (int n = 0; n < buyers; n++) {
                file.write(api.token(buyerId.apply(n)) + "\n");
            }
        }
    }

    Run forSeconds(String url, int seconds) {
        return send(url, CONNECTIONS, seconds, 0, 0, List.of());
    }

    /** Each connection pauses after each answer. */
    Run paced(String url, int seconds, int connections, int pauseMillis) {
        return send(url, connections, seconds, 0, pauseMillis, List.of());
    }

    /** So many buyers ask once, for the items in turn. */
    Run crowd(String url, int connections, int count, List<String> skus) {
        return send(url, connections, 400, count, 0, skus);
    }

    private Run send(String url, int connections, int seconds, int count, int pauseMillis, List<String> skus) {
        List<String> arguments =
                new ArrayList<>(List.of(tokens.toString(), Integer.toString(count), Integer.toString(pauseMillis)));
        arguments.addAll(skus);
        Run run = run("buyers.lua", url, connections, seconds, arguments);
        assertThat(run.requests() <= buyers || run.accepted() == 0)
                .as("every winner is a new buyer")
                .isTrue();
        return run;
    }

    /** Sends the requests of a file that {@code requests.lua} reads: once, or again and again. */
    static Run replay(String url, Path requests, int seconds, boolean once) {
        return run("requests.lua", url, CONNECTIONS, seconds, List.of(requests.toString(), Boolean.toString(once)));
    }

    private static Run run(String script, String url, int connections, int seconds, List<String> arguments) {
        List<String> words = new ArrayList<>(List.of(
                "wrk",
                "--threads=1",
                "--connections=" + connections,
                "--duration=" + seconds,
                "--timeout=20",
                "--script=" + Launcher.ROOT.resolve("system-tests/src/test/resources/" + script),
                url,
                "--"));
        words.addAll(arguments);
        Launcher.Result result = Launcher.finish(new ProcessBuilder(words));
        Matcher summary = SUMMARY.matcher(result.output());
        assertThat(summary.find()).as(result.output()).isTrue();
        assertThat(summary.group(3)).as("broken requests").isEqualTo("0");
        return new Run(
                Long.parseLong(summary.group(1)),
                Long.parseLong(summary.group(2)),
                Long.parseLong(summary.group(4)) / 1e6,
                Long.parseLong(summary.group(5)) / 1e3,
                Long.parseLong(summary.group(6)) / 1e3);
    }
}
