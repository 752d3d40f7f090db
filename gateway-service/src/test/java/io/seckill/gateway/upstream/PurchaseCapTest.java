package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.seckill.gateway.limit.LimitSettings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import reactor.netty.http.HttpResources;
import reactor.netty.resources.LoopResources;

class PurchaseCapTest {
    private static final Duration BEHIND = Duration.ofMillis(300);

    @Test
    void itShrinksToItsLeastWhileTheLoopsAreBehindAndGrowsBackToTheSetting() {
        MeterRegistry meters = new SimpleMeterRegistry();
        PurchaseCap cap = new PurchaseCap(settings(1_000), meters);

        assertThat(after(cap, 1, BEHIND)).isEqualTo(666);
        assertThat(after(cap, 20, BEHIND)).isEqualTo(320);
        assertThat(meters.get("seckill.purchases.cap").gauge().value()).isEqualTo(320);
        assertThat(after(cap, 20, Duration.ofMillis(1))).isEqualTo(1_000);
    }

    @Test
    void aSmallSettingIsNeverPassed() {
        PurchaseCap cap = new PurchaseCap(settings(5), new SimpleMeterRegistry());

        assertThat(List.of(after(cap, 3, BEHIND), after(cap, 3, Duration.ZERO))).containsOnly(5);
    }

    @Test
    void itNoticesALoopThatIsHeldUp() {
        PurchaseCap cap = new PurchaseCap(settings(1_000), new SimpleMeterRegistry());
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        HttpResources.get().onServer(LoopResources.DEFAULT_NATIVE).execute(released::join);
        try {
            cap.watch();
        } finally {
            released.complete(true);
        }

        assertThat(cap.now()).isLessThan(1_000);
    }

    @Test
    void onePurchaseHasItWatchedUntilItIsWholeAgain() {
        PurchaseCap cap = new PurchaseCap(settings(1_000), new SimpleMeterRegistry());
        cap.adjust(BEHIND);
        await().atMost(Duration.ofSeconds(60)).during(Duration.ofMillis(500)).until(() -> cap.now() == 666);

        cap.keepWatch();

        await().atMost(Duration.ofSeconds(60)).until(() -> cap.now() == 1_000);
    }

    private static int after(PurchaseCap cap, int readings, Duration wait) {
        IntStream.range(0, readings).forEach(n -> cap.adjust(wait));
        return cap.now();
    }

    private static LimitSettings settings(int inFlight) {
        return new LimitSettings(1, 1, 1, 1, inFlight, 0, 0, 1, List.of());
    }
}
