package io.seckill.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Stack;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("release")
class WarmUpIT {
    private static final List<String> SERVICES = List.of("GATEWAY", "SECKILL", "STOCK", "ORDER");

    @Test
    void everyServiceWarmsUpAfterItsStartAndBeforeASaleAndLeavesNoTrace() {
        Stack stack = Stack.warmingBriefly();
        try {
            for (String service : SERVICES) {
                await().atMost(Stack.PATIENCE)
                        .until(() -> Files.readString(stack.launcher.log(service.toLowerCase(Locale.ROOT) + "-1"))
                                .contains("Warmed up"));
            }
            List<Double> before = rounds(stack);
            assertThat(before).allMatch(rounds -> rounds > 0);
            await().atMost(Stack.PATIENCE)
                    .until(() -> stack.redis.keys("seckill:{warm-up*").isEmpty());
            stack.api.sale("'startsAt': '" + Instant.now().plusSeconds(50) + "'", 1);
            await().atMost(Stack.PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(rounds(stack))
                            .zipSatisfy(before, (now, then) -> assertThat(now).isGreaterThan(then)));

            assertThat(stack.redis.keys("seckill:{warm-up*:tickets"))
                    .map(stack.redis::hlen)
                    .singleElement()
                    .matches(tickets -> tickets > 1);
            assertThat(List.of("orders", "payments", "events", "pending_events", "ticket_events"))
                    .allSatisfy(table -> assertThat(stack.orderDb.queryForList("SELECT * FROM " + table))
                            .isEmpty());
            assertThat(List.of("holds", "tickets", "joins", "demand", "answers"))
                    .allSatisfy(table -> assertThat(stack.stockDb.queryForList("SELECT * FROM " + table))
                            .isEmpty());
            assertThat(List.of("/admin/v1/sales", "/admin/v1/products", "/api/v1/sales?test=true"))
                    .allSatisfy(path -> assertThat(stack.api
                                    .send(stack.api.request(path, stack.api.operatorKey))
                                    .json()
                                    .toString())
                            .doesNotContain("warm-up"));
            assertThat(stack.counter("SECKILL", "seckill_purchases_total")
                            + stack.counter("GATEWAY", "seckill_shield_refusals_total"))
                    .isZero();
            assertThat(List.of("gateway-1", "seckill-1"))
                    .allSatisfy(copy -> assertThat(Files.readAllLines(stack.launcher.log(copy)))
                            .filteredOn(line -> line.contains("PurchaseSpan"))
                            .singleElement()
                            .asString()
                            .contains("start: READY"));
            assertThat(stack.redis.keys("seckill:{warm-up*"))
                    .map(stack.redis::pttl)
                    .doesNotContain(-1L);
        } finally {
            stack.close();
        }
    }

    private static List<Double> rounds(Stack stack) {
        return SERVICES.stream()
                .map(service -> stack.counter(service, "seckill_warm_up_rounds_total"))
                .toList();
    }
}
