package io.seckill.system.benchmark;

import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Releases;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Orders stored in a sale that uses every limit, in turn with a plain one. {@code -Dbefore=COMMIT} adds that build's plain sale. */
class LimitsBenchmark {
    private static final int BUYERS = 100_000;
    private static final int SECONDS = 8;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 5;

    private final Targets targets = new Targets();

    @Test
    void everyLimitCostsAFifthAtMost(@TempDir Path folder) throws IOException {
        String commit = System.getProperty("before");
        Map<String, String> settings = Map.of("SECKILL_JAVA_OPTS", "");
        Stack before = commit == null ? null : Stack.of(Releases.build(commit), "benchmark-before", settings);
        Stack now = Stack.of(Launcher.ROOT, "benchmark", settings);
        try {
            Wrk crowd = crowd(now, folder.resolve("now"));
            Wrk earlierCrowd = before == null ? null : crowd(before, folder.resolve("before"));
            List<Double> ofLimits = new ArrayList<>();
            List<Double> ofBuild = new ArrayList<>();
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                double earlier = before == null
                        ? Double.NaN
                        : store(before, earlierCrowd, before.api.sale("'paymentSeconds': 86400", Contender.PLENTY));
                double plain = store(now, crowd, now.api.sale("'paymentSeconds': 86400", Contender.PLENTY));
                double limited = store(now, crowd, withEveryLimit(now.api));
                System.out.printf(
                        "Round %d, orders a second: %.0f before, %.0f plain, %.0f with every limit%n",
                        round, earlier, plain, limited);
                if (round >= 0) {
                    ofLimits.add(limited / plain);
                    ofBuild.add(plain / earlier);
                }
            }
            targets.atLeast(
                    "With every limit, against a plain sale",
                    ofLimits.stream().sorted().toList().get(ROUNDS / 2),
                    0.8);
            if (before != null) {
                targets.atLeast(
                        "A plain sale, against " + commit,
                        ofBuild.stream().sorted().toList().get(ROUNDS / 2),
                        0.95);
            }
        } finally {
            Stream.of(before, now).filter(Objects::nonNull).forEach(Stack::close);
        }
        targets.assertAll();
    }

    private static Wrk crowd(Stack stack, Path folder) throws IOException {
        return new Wrk(stack.api, Files.createDirectory(folder), BUYERS, n -> n + "~+49" + n);
    }

    /** The campaign has an earlier sale with a purchase, and the sale passes its units on to a later one. */
    private static String withEveryLimit(Api api) {
        String sku = api.product(Contender.PLENTY + 1);
        String rules = "'paymentSeconds': 86400, 'campaignId': '"
                + api.campaign("'limitPerBuyer': 1, 'personClaim': 'phone_number'") + "'";
        String earlier = api.saleOf(rules, Api.item(sku, 1));
        api.buyWhenOffered(earlier, "first~first", "k");
        api.close(earlier);
        return api.saleOf(
                rules + ", 'unsoldTo': '" + api.saleOf(rules, Api.item(sku, 0)) + "'",
                "{'sku': '%s', 'price': 100, 'limitPerBuyer': 1}".formatted(sku));
    }

    /** The time ends when the last order is stored, so a backlog counts. */
    private static double store(Stack stack, Wrk crowd, String sale) {
        Wrk.Run run = crowd.forSeconds(stack.api.url("/api/v1/sales/" + sale + "/purchases"), SECONDS);
        long ended = System.nanoTime();
        await().atMost(Stack.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .until(() -> stack.orderCount(sale, "AWAITING_PAYMENT") >= run.accepted() - 1);
        double rate = run.accepted() / (run.seconds() + (System.nanoTime() - ended) / 1e9);
        stack.api.close(sale);
        return rate;
    }
}
