package io.seckill.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.rehearsal.FakeShop.Fault;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class RehearsalTest {
    private final StringWriter printed = new StringWriter();
    private final Map<String, String> environment =
            new HashMap<>(Map.of("SECKILL_ADMIN_KEY", FakeShop.KEY, "SECKILL_JWT_SECRET", FakeShop.SECRET));

    @Test
    void aRightSalePassesOnceItsOrdersAreDecided() throws IOException {
        assertThat(against(Fault.NONE, 20)).isZero();
        assertThat(printed())
                .contains("winners 10", "sold out 20", "stored orders 10", "oversold 0", "lost 0", "30 of 30 buyers")
                .containsPattern("requests/s \\d+ .* p99 \\d+\\.\\d ms PASSED");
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
    }

    @Test
    void aWrongKeyGivesNoVerdict() throws IOException {
        environment.put("SECKILL_ADMIN_KEY", "another-key");

        assertThat(against(Fault.NONE, 20)).isEqualTo(2);
        assertThat(printed()).contains("/admin/v1/products answered 401");
    }

    @Test
    void aMissingSecretIsNamed() throws IOException {
        environment.remove("SECKILL_JWT_SECRET");

        assertThat(against(Fault.NONE, 20)).isEqualTo(2);
        assertThat(printed()).contains("SECKILL_JWT_SECRET is not set");
    }

    @ParameterizedTest
    @CsvSource({
        "--units=0, --units must be from 1",
        "--buyers=-1, --buyers must be from 1",
        "--connections=x, is not an int",
        "--url=localhost:1, --url must look like"
    })
    void aBadOptionIsNamed(String option, String message) {
        assertThat(run(option)).isEqualTo(2);
        assertThat(printed()).contains(message);
    }

    private int against(Fault fault, int patienceSeconds) throws IOException {
        try (FakeShop shop = new FakeShop(fault)) {
            return run(
                    "--url=" + shop.url() + "/",
                    "--units=10",
                    "--buyers=30",
                    "--connections=10",
                    "--patience=" + patienceSeconds);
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
