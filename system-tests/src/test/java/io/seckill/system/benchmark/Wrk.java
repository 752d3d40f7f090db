package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Purchases and joins sent by wrk, each from a different buyer. */
final class Wrk {
    static final int CONNECTIONS = 64;

    private static final Pattern SUMMARY =
            Pattern.compile("requests=(\\d+) refused=(\\d+) broken=(\\d+) micros=(\\d+) p99=(\\d+)");

    record Run(long requests, long refused, double seconds, double p99Millis) {
        double perSecond() {
            return requests / seconds;
        }
    }

    private final Api api;
    private final Path tokens;
    private final int buyers;

    Wrk(Api api, Path folder, int buyers, IntFunction<String> buyerId) throws IOException {
        this.api = api;
        this.buyers = buyers;
        this.tokens = folder.resolve("tokens");
        Files.write(
                tokens,
                IntStream.range(0, buyers)
                        .mapToObj(n -> api.token(buyerId.apply(n)))
                        .toList());
    }

    Run buy(String saleId, int seconds) {
        Run run = send("/api/v1/sales/" + saleId + "/purchases", seconds, "", 0);
        assertThat(run.requests())
                .as("requests, each of which needs a new buyer")
                .isLessThan(buyers - CONNECTIONS);
        return run;
    }

    /** Every buyer joins, for the sale's items in turn. */
    Run joinAll(String saleId, int items) {
        return send("/api/v1/sales/" + saleId + "/queue", 400, saleId, items);
    }

    private Run send(String path, int seconds, String saleId, int items) {
        Launcher.Result result = Launcher.finish(new ProcessBuilder(
                "wrk",
                "--threads=1",
                "--connections=" + CONNECTIONS,
                "--duration=" + seconds,
                "--timeout=10",
                "--script=" + Launcher.ROOT.resolve("system-tests/src/test/resources/buyers.lua"),
                api.url(path),
                "--",
                tokens.toString(),
                saleId,
                Integer.toString(items)));
        Matcher summary = SUMMARY.matcher(result.output());
        assertThat(summary.find()).as(result.output()).isTrue();
        assertThat(summary.group(3)).as("broken requests").isEqualTo("0");
        return new Run(
                Long.parseLong(summary.group(1)),
                Long.parseLong(summary.group(2)),
                Long.parseLong(summary.group(4)) / 1e6,
                Long.parseLong(summary.group(5)) / 1e3);
    }
}
