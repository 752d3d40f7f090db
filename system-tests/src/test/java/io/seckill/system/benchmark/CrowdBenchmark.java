package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Releases;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The CPU that the rehearsal's visitors cost a stack, in turn with release 0.2.0. Its tickets have no place, so its visitors
 * poll as its client did. That client also sent each join once without a challenge, which is left out here.
 */
class CrowdBenchmark {
    private static final int VISITORS = Integer.getInteger("visitors", 300_000);
    private static final int VISITORS_PER_UNIT = 60;
    private static final int WARM_UP_VISITORS = 24_000;

    @Test
    void aCrowdCostsHalfOfWhatItDid(@TempDir Path folder) throws Exception {
        Targets targets = new Targets();
        try (IdentityProvider login = new IdentityProvider()) {
            double now = cpuSeconds("now", Launcher.ROOT, login, folder);
            double before = cpuSeconds("before", Releases.build("87d2dcf"), login, folder);
            targets.atMost("The crowd's CPU, %.0f s and before %.0f s".formatted(now, before), now / before, 0.5);
        }
        targets.assertAll();
    }

    private static double cpuSeconds(String name, Path installation, IdentityProvider login, Path folder)
            throws Exception {
        Stack stack = Stack.of(
                installation,
                "crowd-" + name,
                Map.of(
                        "SECKILL_JAVA_OPTS",
                        "",
                        "SECKILL_JWT_JWKS_URL",
                        login.jwksUrl(),
                        "SECKILL_JWT_ISSUER",
                        IdentityProvider.ISSUER,
                        "SECKILL_CHALLENGE_MAX_NUMBER",
                        "1"));
        try (BinaryLog binaryLog = new BinaryLog(stack)) {
            CpuTimes cpu = binaryLog.cpuTimes();
            rehearse(stack, WARM_UP_VISITORS, folder.resolve(name + "-warm-up"));
            FutureTask<Void> crowd = new FutureTask<>(() -> {
                rehearse(stack, VISITORS, folder.resolve(name));
                return null;
            });
            new Thread(crowd).start();
            // From the first join on, since the gateway makes the tokens before.
            await().forever()
                    .until(() -> crowd.isDone()
                            || stack.stockDb.queryForObject("SELECT COUNT(*) FROM sales WHERE tickets > 0", Long.class)
                                    == 2);
            Map<String, Long> each = cpu.micros();
            long before = cpu.totalMicros();
            long started = System.nanoTime();
            crowd.get();
            System.out.printf(
                    "%s, %.0f s, CPU us for each visitor: %s%n",
                    name, (System.nanoTime() - started) / 1e9, cpu.each(each, VISITORS));
            return (cpu.totalMicros() - before) / 1e6;
        } finally {
            stack.close();
        }
    }

    private static void rehearse(Stack stack, int visitors, Path out) throws IOException {
        List<String> words =
                new ArrayList<>(List.of(Launcher.ROOT.resolve("seckill").toString()));
        words.addAll(
                List.of("rehearse --mode queue --visitors --tokens es256 --sizes 12 --pay 100 --connections 200 --keep"
                        .split(" ")));
        words.addAll(List.of(
                "--buyers=" + visitors,
                "--units=" + visitors / VISITORS_PER_UNIT,
                "--url=" + stack.api.url(""),
                "--out=" + out));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().putAll(Map.of("SECKILL_ADMIN_KEY", stack.api.operatorKey, "SECKILL_NO_BUILD", "1"));

        Launcher.Result run = Launcher.finish(command);

        System.out.println(run.output());
        assertThat(run.exit()).isZero();
        try (Stream<Path> files = Files.list(out)) {
            Path json = files.filter(file -> file.toString().endsWith(".json"))
                    .findFirst()
                    .orElseThrow();
            JsonNode result = new ObjectMapper().readTree(json.toFile());
            assertThat(result.get("gaveUp").asInt())
                    .as("turns that were missed")
                    .isZero();
        }
    }
}
