package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With this many open, a quiet sale is looked at only in its turn. */
@Tag("slow")
@Tag("release")
class ManySalesIT {
    private static final int SALES = 90;
    private static final Duration UNTIL_QUIET = Duration.ofSeconds(16);

    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void quietSalesAreListedAsTheyAreNowMendedUnaskedAndSellAtOnce() {
        List<String> sales = Crowd.of(SALES, 6, n -> api.sale(n % 2 == 0 ? "" : "'mode': 'QUEUE'", 2));
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(listed().keySet()).containsAll(sales));

        await().pollDelay(UNTIL_QUIET).atMost(Stack.PATIENCE).until(() -> true);
        String head = "seckill:{" + sales.get(0) + "}:0:head";
        stack.redis.del(stack.redisKey(sales.get(0), "sale"));
        await().atMost(Stack.PATIENCE).until(() -> "2".equals(stack.redis.hget(head, "generation")));

        api.edit(sales.get(2), "{'title': 'Renamed'}");
        api.buyWhenOffered(sales.get(2), "alice", "k");
        await().atMost(Stack.PATIENCE).untilAsserted(() -> {
            JsonNode page = listed().get(sales.get(2));
            assertThat(page.get("title").asText()).isEqualTo("Renamed");
            assertThat(page.at("/items/0/remaining").asInt()).isEqualTo(1);
        });

        Line line = new Line(api, sales.get(1));
        line.join("bob");
        assertThat(line.checkOut("bob", "").word()).isEqualTo("ACCEPTED");

        Crowd.of(SALES, 15, n -> {
            api.close(sales.get(n));
            return n;
        });
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(listed().keySet()).doesNotContainAnyElementsOf(sales));
    }

    /** Read in several pages. */
    private Map<String, JsonNode> listed() {
        Map<String, JsonNode> sales = new HashMap<>();
        for (String cursor = ""; !cursor.equals("end"); ) {
            JsonNode page = api.asAnyone("/api/v1/sales?limit=40" + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .json();
            page.get("items")
                    .forEach(sale ->
                            assertThat(sales.put(sale.get("id").asText(), sale)).isNull());
            cursor = page.get("next").asText("end");
        }
        return sales;
    }
}
