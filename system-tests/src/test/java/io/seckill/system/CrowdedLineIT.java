package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a crowd learns of a line without asking Redis. */
@Tag("slow")
class CrowdedLineIT {
    private static final String FROM_MEMORY = "seckill_gateway_refusals_total{code=\"QUEUE_FULL\"";

    private final Stack stack = Stack.get();
    private final Api api = stack.api;
    private final Line line = new Line(api, api.sale("'mode': 'QUEUE', 'queueFactor': 3, 'tokenSeconds': 3600", 1));

    private void fill() {
        line.join("first");
        line.awaitStatus("first", "ADMITTED");
        assertThat(List.of("second", "third", "fourth"))
                .map(buyer -> line.join(buyer).word())
                .containsOnly("WAITING");
    }

    @Test
    void theGatewaysRefuseLateJoinsButNoRepeatAndALeaveMakesRoom() {
        fill();
        double before = stack.counter("GATEWAY", FROM_MEMORY);

        await().atMost(Stack.PATIENCE).until(() -> {
            assertThat(Crowd.of(600, 16, n -> line.join("late-" + n)))
                    .map(Answer::word)
                    .containsOnly("QUEUE_FULL");
            return stack.counter("GATEWAY", FROM_MEMORY) > before;
        });

        assertThat(List.of("first", "second", "third", "fourth"))
                .map(buyer -> line.join(buyer).word())
                .containsExactly("ADMITTED", "WAITING", "WAITING", "WAITING");
        assertThat(line.leave("third").status()).isEqualTo(204);
        await().atMost(Stack.PATIENCE).until(() -> line.join("late-0").word().equals("WAITING"));
        assertThat(line.ticket("late-0").text("position")).isEqualTo("3");
    }

    @Test
    void theSalesPageShowsEachTurn() {
        fill();
        JsonNode third = line.ticket("third").json();
        JsonNode fourth = line.ticket("fourth").json();

        line.leave("first");
        line.awaitStatus("second", "ADMITTED");
        Instant admitted = Instant.now();
        JsonNode progress = await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asAnyone("/api/v1/sales/" + line.sale()),
                        page -> page.json().has("lineAt")
                                && Instant.parse(page.text("lineAt")).isAfter(admitted))
                .json()
                .at("/items/0/line/0");

        assertThat(progress.get("front")).isEqualTo(third.get("place"));
        assertThat(fourth.get("numbers").get(line.sale() + "-0").asInt()
                        - progress.get("served").asInt())
                .isEqualTo(2);
    }
}
