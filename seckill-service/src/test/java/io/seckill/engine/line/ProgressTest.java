package io.seckill.engine.line;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.sale.ReadProgressScript;
import io.seckill.engine.sale.ReadProgressScript.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a buyer can tell from the sale's page, with a ticket that they got long ago. */
class ProgressTest extends LineFixture {
    @Test
    void aTicketsNumberLessThoseServedIsItsPosition() {
        open(TestRedis.PAST, 1, 3);
        joinAll(9);
        Ticket last = join("last", 1);

        assertThat(advance("last")).containsExactly("7");
        assertThat(last.numbers().get("a") - progress("a", 1).orElseThrow().served())
                .isEqualTo(7);
        assertThat(ticket("last").numbers()).isEqualTo(last.numbers());
    }

    @Test
    void noPlaceIsShownBeforeTheDraw() {
        open(TestRedis.FUTURE, 1, 3);

        assertThat(join("ann", 1)).extracting(Ticket::place, Ticket::numbers).containsOnlyNulls();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void withChoicesQuantitiesAndLeavesEveryTurnShowsAndNoPositionIsTooGood(int seed) {
        Random random = new Random(seed);
        open(TestRedis.FUTURE, 3, 4, 7, 2);
        for (int n = 0; n < 40; n++) {
            List<String> skus = new ArrayList<>(List.of("'a'", "'b'", "'c'"));
            Collections.shuffle(skus, random);
            join(
                    "b" + n,
                    "{'sku': %s, 'alternatives': %s, 'quantity': %d}"
                            .formatted(skus.get(0), skus.subList(1, 1 + random.nextInt(3)), 1 + random.nextInt(2)));
        }
        start();
        Map<String, Ticket> waiting = new HashMap<>();
        for (int n = 0; n < 40; n++) {
            waiting.put("b" + n, ticket("b" + n));
        }

        for (int round = 0; round < 4; round++) {
            String leaves = "b" + random.nextInt(40);
            line.leave(sale, leaves).block();
            waiting.remove(leaves);
            advance();
            waiting.forEach((buyer, old) -> check(old, ticket(buyer)));
            letTokensAge();
        }
    }

    private void check(Ticket old, Ticket now) {
        boolean seemsToWait = old.numbers().keySet().stream()
                .allMatch(sku -> progress(sku, old.quantity())
                        .filter(line -> line.front().compareTo(old.place()) <= 0)
                        .isPresent());
        assertThat(seemsToWait).as("%s, and now %s", old, now).isEqualTo(now.status() == Ticket.Status.WAITING);
        if (seemsToWait) {
            // Both have the same count taken off.
            old.numbers()
                    .forEach((sku, number) -> assertThat(number)
                            .isGreaterThanOrEqualTo(now.numbers().get(sku)));
        }
    }

    private Optional<Progress> progress(String sku, int quantity) {
        return ReadProgressScript.run(TestRedis.STORE, sale).block().getOrDefault(sku, List.of()).stream()
                .filter(line -> line.quantity() == quantity)
                .findFirst();
    }
}
