package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drop's crowd in which everyone names three of twelve sizes, and the small sizes are the most wanted. */
class ChoicesBenchmark {
    private static final int BUYERS = 300_000;
    private static final int PER_ROUND = 40_000;
    private static final int SIZES = 12;
    private static final int STOCK = 500;

    private final Targets targets = new Targets();

    @Test
    void threeChoicesEach(@TempDir Path folder) throws IOException {
        Stack stack = Stack.forBenchmark("");
        try {
            Wrk wrk = new Wrk(stack.api, folder, BUYERS, n -> new UUID(n, n).toString());
            double[] ratios = new double[5];
            for (int round = 0; round < ratios.length; round++) {
                ratios[round] = joins(stack, wrk, 3) / joins(stack, wrk, 1);
            }
            double[] warm = Arrays.stream(ratios).skip(2).sorted().toArray();
            targets.atLeast("Joins with three choices, against those with one", warm[1], 0.7);

            stack.redis.configSet("slowlog-log-slower-than", "1000");
            stack.redis.configSet("slowlog-max-len", "100000");
            stack.redis.slowlogReset();
            serve(stack, wrk);
            targets.atMost("The slowest script's milliseconds", LineBenchmark.slowestCommandMillis(stack), 50);
        } finally {
            stack.close();
        }
        targets.assertAll();
    }

    /** Into a paused line that has started, where each answer has a position for each choice. */
    private static double joins(Stack stack, Wrk wrk, int choices) {
        String sale = line(stack.api, "'queueFactor': 10000");
        stack.api.change("/sales/" + sale + "/pause", "");
        double perSecond = join(stack, wrk, sale, PER_ROUND, choices);
        stack.api.close(sale);
        stack.api.delete("/sales/" + sale);
        return perSecond;
    }

    private static String line(Api api, String rule) {
        return api.sale(
                "'mode': 'QUEUE', 'tokenSeconds': 3600, 'test': true, " + rule,
                IntStream.generate(() -> STOCK).limit(SIZES).toArray());
    }

    private static double join(Stack stack, Wrk wrk, String sale, int buyers, int choices) {
        Random random = new Random(1);
        List<String> wishes = Stream.generate(() -> IntStream.generate(
                                () -> (int) (SIZES * Math.pow(random.nextDouble(), 2)))
                        .distinct()
                        .limit(choices)
                        .mapToObj(size -> sale + "-" + size)
                        .collect(Collectors.joining(",")))
                .limit(500)
                .toList();
        Wrk.Run run = wrk.crowd(stack.api.url("/api/v1/sales/" + sale + "/queue"), 64, buyers, wishes);
        assertThat(run.refused()).isZero();
        System.out.printf("%,d joins with %d choices: %.0f/s%n", run.requests(), choices, run.perSecond());
        return run.perSecond();
    }

    private static void serve(Stack stack, Wrk wrk) {
        String sale = line(stack.api, "'startsAt': '2999-01-01T00:00:00Z'");
        String keys = "seckill:{" + sale + "}:0:";
        join(stack, wrk, sale, BUYERS, 3);
        long joined = stack.redis.hlen(keys + "tickets");
        await().atMost(Stack.PATIENCE)
                .until(() -> stack.stockDb.queryForObject("SELECT tickets FROM sales WHERE id = ?", Long.class, sale)
                        == joined);
        Map<String, Integer> asked = new HashMap<>();
        List<String> model = new ArrayList<>();
        stack.stockDb.query(
                "SELECT buyer_id, choices FROM tickets WHERE sale_id = ? ORDER BY place",
                row -> {
                    for (String sku : row.getString(2).split(",", -1)) {
                        if (asked.merge(sku, 1, Integer::sum) <= STOCK) {
                            model.add(row.getString(1) + " " + sku);
                            break;
                        }
                    }
                },
                sale);
        long bytes = Stream.of("waiting", "tickets")
                        .mapToLong(key -> stack.redis.memoryUsage(keys + key))
                        .sum()
                / joined;

        LargeSales.seconds(
                "%,d of %,d admitted, with %d bytes of Redis a buyer".formatted(model.size(), joined, bytes), () -> {
                    stack.api.edit(sale, "{'startsAt': '" + Instant.now() + "'}");
                    await().atMost(Stack.PATIENCE).until(() -> stack.redis.zcard(keys + "tokens") == SIZES * STOCK);
                });

        assertThat(admitted(stack, keys).equals(Set.copyOf(model)))
                .as("served as the model serves them")
                .isTrue();
        LargeSales.seconds("The same after a wipe", () -> {
            stack.nodes.wipe();
            stack.api.awaitRemaining(sale, 0);
            await().atMost(Stack.PATIENCE)
                    .until(() -> stack.redis.hlen(keys + "tickets") == joined
                            && admitted(stack, keys).equals(Set.copyOf(model)));
        });
    }

    private static Set<String> admitted(Stack stack, String keys) {
        return stack.redis.zrange(keys + "tokens", 0, -1).stream()
                .map(token -> token.split("\\|", -1))
                .map(part -> part[3] + " " + part[0])
                .collect(Collectors.toSet());
    }
}
