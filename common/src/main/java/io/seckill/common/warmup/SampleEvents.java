package io.seckill.common.warmup;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.event.Purchase;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Events as a consumer gets them, for its warm-up. */
public final class SampleEvents {
    /** Few, because the code that runs once for a batch needs as many runs as the rest. */
    public static final int COUNT = 10;

    public static final long PRICE = 100;

    private SampleEvents() {}

    /** Of a new sale, whose one item has the sale's id. */
    public static List<Purchase> purchases(Instant now) {
        String saleId = "warm-up-" + UUID.randomUUID();
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return IntStream.range(0, COUNT)
                .mapToObj(n -> new Purchase(
                        Ids.orderId(saleId, "%016x%08x".formatted(random.nextLong(), n)),
                        saleId,
                        "buyer-" + n,
                        saleId,
                        1,
                        PRICE,
                        "CNY",
                        now,
                        n % 4 == 0 ? Map.of("address", "home") : Map.of(),
                        n % 2 == 0,
                        0,
                        1,
                        null,
                        null,
                        null,
                        n % 2 == 0 ? null : "0".repeat(2 * Ids.NETWORK_BYTES)))
                .toList();
    }

    /** Its buyer's join of a line. */
    public static TicketChange ticket(Purchase purchase) {
        String orderHash = purchase.orderId().substring(purchase.saleId().length() + 1);
        return new TicketChange(
                purchase.saleId(),
                purchase.buyerId(),
                1,
                TicketChange.State.WAITING,
                purchase.sku(),
                1,
                "0" + orderHash.substring(0, 16),
                orderHash,
                0,
                0,
                PRICE,
                purchase.createdAt(),
                1,
                null,
                null,
                null,
                null,
                0L,
                null,
                null,
                null);
    }

    public static List<ConsumerRecord<String, byte[]>> records(String topic, List<?> events) {
        return events.stream()
                .map(event -> new ConsumerRecord<>(topic, 0, 0, "key", Json.bytes(event)))
                .toList();
    }
}
