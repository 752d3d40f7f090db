package io.seckill.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.rehearsal.FakeShop.Fault;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Timeout(60)
class RehearsalTest {
    private final StringWriter printed = new StringWriter();
    private final Map<String, String> environment = new HashMap<>(Map.of("SECKILL_ADMIN_KEY", FakeShop.KEY));

    @TempDir
    private Path folder;

    private boolean removed;

    @Test
    void aRightSalePassesOnceItsOrdersAreDecided() throws IOException {
        assertThat(against(Fault.NONE, 20)).isZero();
        assertThat(printed())
                .contains("winners 10", "sold out 20", "stored orders 10", "oversold 0", "lost 0", "30 of 30 buyers")
                .containsPattern("requests/s \\d+ .* p99 \\d+\\.\\d ms PASSED");
        assertThat(printed()).contains("step requests from s to s p50 ms p99 ms buy 30 ");
        assertThat(result().at("/steps/0/requests").asInt()).isEqualTo(30);
        assertThat(removed).isTrue();
        assertThat(result().get("winners").asInt()).isEqualTo(10);
        assertThat(file(".html"))
                .contains("Throughput", "Latency", "Stock", "Backlog", "<polyline", "<td>buy</td><td>30</td>")
                .doesNotContain("{{", "src=", "href=", "NaN");
    }

    @Test
    void anUnknownOutcomeIsRetriedWithTheSameKey() throws IOException {
        assertThat(against(Fault.FLAKY, 20)).isZero();
        assertThat(printed()).contains("winners 10", "stored orders 10", "retries 30");
    }

    @Test
    void anOversoldSaleFails() throws IOException {
        assertThat(against(Fault.OVERSELLS, 20)).isOne();
        assertThat(printed()).contains("oversold 2", "FAILED");
        assertThat(removed).isFalse();
    }

    @Test
    void anOrderThatNeverArrivesFails() throws IOException {
        assertThat(against(Fault.LOSES_AN_ORDER, 1)).isOne();
        assertThat(printed()).contains("lost 1", "which is not stored");
    }

    @Test
    void aSystemThatNeverAnswersCutsTheRunShort() throws IOException {
        assertThat(against(Fault.ALWAYS_BUSY, 1)).isOne();
        assertThat(printed()).contains("no final answer; the last was 503", "20 buyers never asked");
        assertThat(file(".html")).contains("&lt;script&gt;").doesNotContain("<script");
    }

    /** One connection sends one request into the stall. The other buyers were due during it, and must show it too. */
    @Test
    void atAFixedRateAStallCountsForEveryBuyerThatItDelayedAndTheDriverOwnsUp() throws IOException {
        assertThat(against(Fault.STALLS, 20, "--rate=1000", "--connections=1")).isZero();
        assertThat(result().at("/latency/p50Millis").asDouble()).isGreaterThan(900);
        assertThat(printed()).contains("The driver was the bottleneck", "Raise --connections");
    }

    @Test
    void aWrongKeyGivesNoVerdict() throws IOException {
        environment.put("SECKILL_ADMIN_KEY", "another-key");

        assertThat(against(Fault.NONE, 20)).isEqualTo(2);
        assertThat(printed()).contains("/admin/v1/products answered 401");
    }

    @Test
    void aMissingSecretIsNamed() throws IOException {
        environment.remove("SECKILL_ADMIN_KEY");

        assertThat(against(Fault.NONE, 20)).isEqualTo(2);
        assertThat(printed()).contains("SECKILL_ADMIN_KEY is not set");
    }

    @ParameterizedTest
    @CsvSource({
        "--units=0, --units must be from 1",
        "--buyers=-1, --buyers must be from 1",
        "--connections=x, is not an int",
        "--pay=101, --pay must be from 0 to 100",
        "--mode=auction, expected one of",
        "--url=localhost:1, --url must look like"
    })
    void aBadOptionIsNamed(String option, String message) {
        assertThat(run(option)).isEqualTo(2);
        assertThat(printed()).contains(message);
    }

    private int against(Fault fault, int patienceSeconds, String... options) throws IOException {
        try (FakeShop shop = new FakeShop(fault)) {
            int exit = run(Stream.concat(
                            Stream.of(
                                    "--url=" + shop.url() + "/",
                                    "--units=10",
                                    "--buyers=30",
                                    "--out=" + folder,
                                    "--patience=" + patienceSeconds),
                            options.length == 0 ? Stream.of("--connections=10") : Stream.of(options))
                    .toArray(String[]::new));
            removed = shop.removed;
            return exit;
        }
    }

    private JsonNode result() throws IOException {
        return new JsonMapper().readTree(file(".json"));
    }

    private String file(String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return Files.readString(files.filter(file -> file.toString().endsWith(ending))
                    .findFirst()
                    .orElseThrow());
        }
    }

    private int run(String... args) {
        PrintWriter writer = new PrintWriter(printed, true);
        return Rehearsal.run(environment, writer, writer, args);
    }

    private String printed() {
        return printed.toString().replaceAll("\\s+", " ");
    }
}
