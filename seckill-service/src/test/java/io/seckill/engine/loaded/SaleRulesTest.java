package io.seckill.engine.loaded;

import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import org.junit.jupiter.api.Test;

class SaleRulesTest {
    @Test
    void eachRuleIsStoredUnderTheNameThatReleasedScriptsRead() {
        LoadedSale sale = TestRedis.load(TestRedis.next(
                TestRedis.definition(TestRedis.PAST, null, 4, 1, 7),
                json -> terms(json.put("drawSeed", "00"))
                        .put("mode", "QUEUE")
                        .put("tokenSeconds", 60)
                        .put("queueFactor", 10)));

        assertThat(TestRedis.REDIS
                        .<String, String>opsForHash()
                        .entries(sale.first().sale()))
                .containsOnly(
                        entry("version", "2"),
                        entry("phase", "RUNNING"),
                        entry("startsAt", "1577836800000"),
                        entry("endsAt", ""),
                        entry("limit", "4"),
                        entry("abandonLimit", "2"),
                        entry("shippingFee", "0"),
                        entry("tokenMillis", "60000"),
                        entry("queueFactor", "10"),
                        entry("admitPerSecond", ""),
                        entry("unitsAwaitedUntil", "0"),
                        entry("skus", "1"),
                        entry("limit:a", ""),
                        entry("rates:a", ""),
                        entry("stock:a", "7"),
                        entry("left:a", "7"),
                        entry("price:a", "100000000000"),
                        entry("releases", "0"),
                        entry("winners", "0"));
    }
}
