package io.seckill.system.benchmark;

import static io.seckill.system.benchmark.Targets.median;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What open sales cost while nobody buys. Half of them have a waiting line. */
class IdleBenchmark {
    private static final int SALES = 1_000;
    private static final String LIST = "/api/v1/sales?limit=" + SALES;
    private static final Duration MEASURED = Duration.ofSeconds(30);

    /** The gateway keeps a list for half a second. */
    private static final Duration BETWEEN_LISTS = Duration.ofMillis(600);

    @Test
    void aThousandOpenSalesCostLittleAndAreListedQuickly() {
        Targets targets = new Targets();
        Stack stack = Stack.forBenchmark("");
        try {
            Crowd.of(SALES, 16, n -> stack.api.sale(n % 2 == 0 ? "" : "'mode': 'QUEUE'", 10));
            CpuTimes cpu = new CpuTimes(stack.launcher::process);
            assertThat(stack.api.asAnyone(LIST).json().get("items")).hasSize(SALES);
            System.out.println("Warming up");
            IntStream.range(0, 20).forEach(n -> listMillis(stack));
            targets.atMost("the list in ms", median(() -> listMillis(stack)), 200);
            IntStream.range(0, 3).forEach(n -> percentOfACore(cpu));
            System.out.println("Measuring");
            targets.atMost("percent of a core", median(() -> percentOfACore(cpu)), 10);
        } finally {
            stack.close();
        }
        targets.assertAll();
    }

    private static double listMillis(Stack stack) {
        rest(BETWEEN_LISTS);
        long began = System.nanoTime();
        assertThat(Api.fetch(stack.api.url(LIST)).statusCode()).isEqualTo(200);
        double millis = (System.nanoTime() - began) / 1e6;
        System.out.printf("  listed in %.0f ms%n", millis);
        return millis;
    }

    private static double percentOfACore(CpuTimes cpu) {
        Map<String, Long> before = cpu.micros();
        rest(MEASURED);
        Map<String, Long> microsPerSecond = cpu.each(before, MEASURED.toSeconds());
        System.out.println("  CPU us a second: " + microsPerSecond);
        return microsPerSecond.values().stream().mapToLong(Long::longValue).sum() / 1e4;
    }

    private static void rest(Duration time) {
        await().pollDelay(time).atMost(Stack.PATIENCE).until(() -> true);
    }
}
