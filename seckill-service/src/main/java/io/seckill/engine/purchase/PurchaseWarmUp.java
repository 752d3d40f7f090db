package io.seckill.engine.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.seckill.common.plumbing.call.InternalSecret;
import io.seckill.common.plumbing.trace.Traces;
import io.seckill.common.warmup.SelfClient;
import io.seckill.common.warmup.WarmUpLoad;
import io.seckill.common.warmup.WarmUpSales;
import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.common.wire.request.InternalHeaders;
import io.seckill.engine.loaded.LoadedSales;
import io.seckill.engine.metrics.PurchaseCounter;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Sends this service batches of purchases in the warm-up's sales, and tells the others when the next sale starts. */
@RestController
record PurchaseWarmUp(
        SelfClient self,
        WarmUpSales sales,
        InternalSecret secret,
        PurchaseCounter counter,
        LoadedSales loaded,
        Clock clock)
        implements WarmUpLoad {
    private static final AtomicLong BUYERS =
            new AtomicLong(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE / 2));

    /** Batches are small, because the code that runs once for each needs as many runs as the rest. */
    @Override
    public void round() {
        self.send(
                2,
                25,
                () -> SelfClient.request(
                        "POST",
                        "/internal/v1/purchases",
                        InternalHeaders.SECRET + ": " + secret.value() + "\r\n",
                        Json.text(Stream.generate(this::call)
                                .limit(ThreadLocalRandom.current().nextInt(1, 6))
                                .toList())));
    }

    /** Every fourth is a replay, and a few are traced. */
    private Call call() {
        long number = BUYERS.incrementAndGet();
        long buyer = number % 4 == 0 ? number - 7 : number;
        Call call = Call.ofPurchase(
                ThreadLocalRandom.current().nextInt(4) == 0 ? sales.soldOut() : sales.open(),
                new VerifiedBuyer("buyer-" + buyer, BuyerRisk.GOOD, buyer % 2 == 0, null),
                List.of("key"),
                (buyer % 3 == 0
                                ? ""
                                : "{\"sku\":\"" + WarmUpSales.SKU
                                        + "\",\"quantity\":1,\"expectedAmount\":1,\"metadata\":{\"address\":\"home\"}}")
                        .getBytes(UTF_8));
        return number % 99 == 0 ? call.tracedAs(Traces.WARM_UP) : call;
    }

    @Override
    public long realWork() {
        return counter.total();
    }

    @GetMapping("/internal/v1/next-start")
    @Override
    public NextStart nextStart() {
        return new NextStart(loaded.remembered().stream()
                .map(sale -> sale.definition().terms().startsAt())
                .filter(clock.instant()::isBefore)
                .min(Comparator.naturalOrder())
                .orElse(null));
    }
}
