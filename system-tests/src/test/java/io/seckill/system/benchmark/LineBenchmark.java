package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drop's crowd in the waiting line, and the largest list, with 256 MB of heap for each service. */
class LineBenchmark {
    private static final int BUYERS = 300_000;
    private static final int SIZES = 12;

    private static Stack stack;
    private static Api api;

    @BeforeAll
    static void start() {
        stack = Stack.forBenchmark("-Xmx256m -Xms256m");
        api = stack.api;
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void threeHundredThousandWaitForTwoThousandUnits(@TempDir Path folder) throws IOException {
        String sale = api.sale(
                "'mode': 'QUEUE', 'startsAt': '2999-01-01T00:00:00Z', 'tokenSeconds': 900",
                IntStream.range(0, SIZES).map(size -> size < 8 ? 167 : 166).toArray());
        String keys = "seckill:{" + sale + "}:0:";
        stack.redis.configSet("slowlog-log-slower-than", "1000");
        stack.redis.configSet("slowlog-max-len", "100000");
        Wrk wrk = new Wrk(api, folder, BUYERS, n -> new UUID(n, n).toString());
        System.out.printf(
                "joins: %.0f/s%n",
                wrk.crowd(
                                api.url("/api/v1/sales/" + sale + "/queue"),
                                64,
                                BUYERS,
                                IntStream.range(0, SIZES)
                                        .mapToObj(size -> sale + "-" + size)
                                        .toList())
                        .perSecond());
        long waiting = stack.redis.zcard(keys + "waiting");
        assertThat(waiting).isGreaterThan(BUYERS - 1_000);
        Line line = new Line(api, sale);
        double bytes = (double) Stream.of("waiting", "tickets")
                        .mapToLong(key -> stack.redis.memoryUsage(keys + key))
                        .sum()
                / waiting;

        Instant start = Instant.now().plusSeconds(3);
        api.edit(sale, "{'startsAt': '" + start + "'}");
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> stack.redis.zcard(keys + "tokens") == 2_000);
        double admitted = Duration.between(start, Instant.now()).toMillis() / 1e3;

        // The front asks most often, so it is read whole. The rest is sampled.
        List<String> members = stack.redis.zrange(keys + "waiting", 0, -1);
        double polls = 0;
        for (List<String> ofSize : members.stream()
                .collect(Collectors.groupingBy(member -> member.substring(0, member.indexOf(' '))))
                .values()) {
            for (int at = 0, step = 1; at < ofSize.size(); at += step, step = 1 + at / 20) {
                String member = ofSize.get(at);
                polls += Math.min(step, ofSize.size() - at)
                        * 1e3
                        / line.ticket(member.substring(member.length() - 36))
                                .json()
                                .get("pollAfterMs")
                                .asLong();
            }
        }
        emptyRedis(line, keys, members);
        api.close(sale);
        double slowest = slowestCommandMillis(stack);

        System.out.printf(
                "%d in line: 2,000 admitted after %.2f s; %.0f polls/s; slowest command %.1f ms; %.0f bytes a buyer%n",
                waiting, admitted, polls, slowest, bytes);
        assertThat(admitted).isLessThan(2);
        assertThat(polls).isLessThan(3_000);
        assertThat(slowest).isLessThan(50);
        assertThat(bytes).isLessThan(400);
    }

    /** P9. A position follows from the order of those who wait, so the whole order is compared. */
    private static void emptyRedis(Line line, String keys, List<String> waiting) {
        List<String> tokens = stack.redis.zrange(keys + "tokens", 0, -1);
        String first = waiting.get(0).substring(waiting.get(0).length() - 36);
        String holder = tokens.stream()
                .filter(token -> token.startsWith(line.sale() + "-0|"))
                .findFirst()
                .orElseThrow();
        long started = System.nanoTime();

        stack.nodes.wipe();
        assertThat(line.ticket(first).text("position")).isEqualTo("1");
        assertThat(stack.redis.zrange(keys + "waiting", 0, -1).equals(waiting))
                .as("the same line")
                .isTrue();
        assertThat(new HashSet<>(stack.redis.zrange(keys + "tokens", 0, -1))).isEqualTo(new HashSet<>(tokens));
        line.leave(holder.substring(holder.length() - 36));
        line.awaitStatus(first, "ADMITTED");

        double seconds = (System.nanoTime() - started) / 1e9;
        System.out.printf(
                "Redis emptied: the same %d places, and the next admission after %.1f s%n", waiting.size(), seconds);
        assertThat(seconds).isLessThan(30);
    }

    @Test
    void twoMillionIdsLoadWhileASaleGoesOn() {
        String sale = api.sale("", 100_000);
        Random random = new Random(1);
        String file = random.longs(2_000_000, 0, Long.MAX_VALUE)
                .mapToObj(Long::toString)
                .collect(Collectors.joining("\r\n", "user_id\r\n", ""));
        long started = System.nanoTime();
        CompletableFuture<Answer> upload = CompletableFuture.supplyAsync(() -> api.upload("large", file));
        List<String> answers = new ArrayList<>();

        await().atMost(Stack.PATIENCE).pollInterval(Duration.ofMillis(50)).until(() -> {
            answers.add(api.buy(sale, "b" + answers.size(), "k", "").word());
            return upload.isDone()
                    && api.asOperator("/lists/large").text("state").equals("ACTIVE");
        });

        double seconds = (System.nanoTime() - started) / 1e9;
        System.out.printf("2,000,000 ids active after %.1f s, with %d purchases meanwhile%n", seconds, answers.size());
        assertThat(upload.join().text("size")).isEqualTo("2000000");
        assertThat(answers).containsOnly("ACCEPTED");
        assertThat(seconds).isLessThan(60);
    }

    /** Redis's slow log counts wall time, so it includes any wait for a core. */
    static double slowestCommandMillis(Stack stack) {
        Map<String, List<Double>> byScript = new TreeMap<>();
        for (Object logged : stack.redis.slowlogGet(100_000)) {
            List<?> entry = (List<?>) logged;
            List<?> command = (List<?>) entry.get(3);
            if (command.get(0).toString().toUpperCase(Locale.ROOT).startsWith("EVAL")) {
                String last = command.get(command.size() - 1).toString();
                byScript.computeIfAbsent(
                                last.startsWith("[[")
                                        ? "calls that ran together"
                                        : command.get(1).toString().substring(0, 7),
                                name -> new ArrayList<>())
                        .add((Long) entry.get(2) / 1e3);
            }
        }
        byScript.forEach((script, millis) -> {
            millis.sort(Comparator.reverseOrder());
            System.out.printf(
                    "%s: %d over 1 ms, their median %.1f ms, the slowest %s%n",
                    script,
                    millis.size(),
                    millis.get(millis.size() / 2),
                    millis.subList(0, Math.min(4, millis.size())));
        });
        return byScript.values().stream()
                .mapToDouble(millis -> millis.get(0))
                .max()
                .orElse(0);
    }
}
