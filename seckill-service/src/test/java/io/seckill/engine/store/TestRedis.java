package io.seckill.engine.store;

import io.seckill.common.sale.SaleDefinition;
import io.seckill.engine.loading.LoadScripts;
import io.seckill.fixture.servers.Servers;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Sales in the real Redis, with no Spring context around them. */
public final class TestRedis {
    private static final LettuceConnectionFactory CONNECTIONS = connect();
    private static final AtomicInteger SALES = new AtomicInteger();

    public static final StringRedisTemplate REDIS = new StringRedisTemplate(CONNECTIONS);
    public static final Store STORE = new Store(new ReactiveStringRedisTemplate(CONNECTIONS));
    public static final Instant PAST = Instant.parse("2020-01-01T00:00:00Z");
    public static final Instant FUTURE = Instant.parse("9999-01-01T00:00:00Z");
    public static final long PRICE = 100_000_000_000L;

    private TestRedis() {}

    /** Its items are named a, b, c and so on. */
    public static SaleDefinition definition(
            Instant startsAt, Instant endsAt, int limit, long generation, int... stocks) {
        List<SaleDefinition.Item> items = IntStream.range(0, stocks.length)
                .mapToObj(i -> new SaleDefinition.Item(Character.toString('a' + i), "Item", PRICE, PRICE, stocks[i]))
                .toList();
        return new SaleDefinition(
                "sale-" + SALES.incrementAndGet(),
                "Sale",
                "INSTANT",
                "CNY",
                startsAt,
                endsAt,
                limit,
                1,
                false,
                "ab".repeat(32),
                generation,
                items);
    }

    public static LoadedSale open(int limit, int... stocks) {
        return load(definition(PAST, null, limit, 0, stocks));
    }

    public static LoadedSale load(SaleDefinition sale) {
        LoadScripts scripts = new LoadScripts(STORE);
        scripts.load(sale, 1).then(scripts.open(sale.id(), 1)).block();
        return new LoadedSale(sale, ShardKeys.first(sale.id(), 1));
    }

    /** Every byte that Redis holds of the sale, to show that something changed nothing. */
    public static List<String> dump(LoadedSale sale) {
        return sale.keys().all().stream()
                .map(key -> Arrays.toString(REDIS.dump(key)))
                .toList();
    }

    public static void end(LoadedSale sale) {
        REDIS.opsForHash().put(sale.keys().sale(), "endsAt", "1");
    }

    private static LettuceConnectionFactory connect() {
        LettuceConnectionFactory connections =
                new LettuceConnectionFactory(LettuceConnectionFactory.createRedisConfiguration(Servers.redisUrl()));
        connections.afterPropertiesSet();
        return connections;
    }
}
