package io.seckill.engine.redis;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.ledger.Balance;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.common.wire.sale.Snapshot;
import io.seckill.engine.migration.MigrateScript;
import io.seckill.engine.rebuild.GenerationLoad;
import io.seckill.engine.shard.ShardReader;
import io.seckill.engine.sync.SaleUpdates;
import io.seckill.fixture.servers.Servers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.node.ObjectNode;

/** Sales in the real Redis, with no Spring context around them. */
public final class TestRedis {
    private static final LettuceConnectionFactory CONNECTIONS = connect();
    private static final AtomicInteger SALES = new AtomicInteger();

    public static final StringRedisTemplate REDIS = new StringRedisTemplate(CONNECTIONS);
    public static final RedisStore STORE =
            new RedisStore(new ReactiveStringRedisTemplate(CONNECTIONS), Clock.systemUTC());
    public static final ShardReader READER = new ShardReader(STORE);
    public static final SaleUpdates UPDATES = new SaleUpdates(STORE);
    public static final MigrateScript MIGRATION = new MigrateScript(STORE);
    public static final Instant PAST = Instant.parse("2020-01-01T00:00:00Z");
    public static final Instant FUTURE = Instant.parse("9999-01-01T00:00:00Z");
    public static final long PRICE = 100_000_000_000L;
    public static final int ABANDON_LIMIT = 2;

    private TestRedis() {}

    /** For a caller whose time is so far from Redis's. */
    public static RedisStore storeOffBy(Duration offset) {
        return new RedisStore(new ReactiveStringRedisTemplate(CONNECTIONS), Clock.offset(Clock.systemUTC(), offset));
    }

    /** Its items are named a, b, c and so on. */
    public static SaleDefinition definition(Instant startsAt, Instant endsAt, int limit, int shards, int... stocks) {
        List<SaleDefinition.Item> items = IntStream.range(0, stocks.length)
                .mapToObj(i -> new SaleDefinition.Item(
                        Character.toString('a' + i),
                        "Item",
                        PRICE,
                        PRICE,
                        stocks[i],
                        null,
                        null,
                        null,
                        null,
                        null,
                        null))
                .toList();
        SaleTerms terms = Terms.with(
                SaleTerms.MADE_UP,
                Map.of("startsAt", startsAt, "limitPerBuyer", limit, "abandonLimit", ABANDON_LIMIT, "shards", shards));
        return new SaleDefinition(
                "sale-" + SALES.incrementAndGet(),
                1,
                Phase.RUNNING,
                0,
                Terms.with(Terms.with(terms, Map.of("test", false)), Collections.singletonMap("endsAt", endsAt)),
                items,
                "ab".repeat(32),
                null,
                null,
                null,
                false,
                false,
                null);
    }

    /** The sale's next version, with some changes made to its JSON. */
    public static SaleDefinition next(SaleDefinition sale, Consumer<ObjectNode> change) {
        ObjectNode json = Json.read(Json.text(sale), ObjectNode.class).put("version", sale.version() + 1);
        change.accept(json);
        return Json.read(json.toString(), SaleDefinition.class);
    }

    /** The part of that JSON with the terms. */
    public static ObjectNode terms(ObjectNode sale) {
        return sale.withObject("terms");
    }

    public static LoadedSale open(int limit, int... stocks) {
        return load(definition(PAST, null, limit, 1, stocks));
    }

    public static LoadedSale load(SaleDefinition definition) {
        LoadedSale sale = LoadedSale.of(definition, 1);
        GenerationLoad load = new GenerationLoad(STORE, sale);
        load.stamp();
        load.rules(untouched(definition));
        load.open();
        return sale;
    }

    public static Snapshot untouched(SaleDefinition sale) {
        return new Snapshot(
                sale,
                new Balance(
                        0,
                        sale.version(),
                        0,
                        0,
                        0,
                        0,
                        sale.items().stream()
                                .collect(Collectors.toMap(SaleDefinition.Item::sku, item -> (long) item.stock()))));
    }

    public static Balance balance(LoadedSale sale) {
        return READER.read(sale).block().balance();
    }

    public static ShardKeys keys(LoadedSale sale) {
        return sale.shards().get(0);
    }

    /** Every byte that Redis holds of the sale, to show that something changed nothing. */
    public static List<String> dump(LoadedSale sale) {
        return sale.shards().stream()
                .flatMap(shard -> shard.all().stream())
                .map(key -> Arrays.toString(REDIS.dump(key)))
                .toList();
    }

    public static Instant now() {
        return Instant.ofEpochMilli(REDIS.execute(
                (RedisCallback<Long>) connection -> connection.serverCommands().time()));
    }

    public static void end(LoadedSale sale) {
        UPDATES.apply(
                        sale,
                        next(
                                sale.definition(),
                                json -> json.put("version", 1_000).put("phase", "CLOSING")))
                .block();
    }

    private static LettuceConnectionFactory connect() {
        LettuceConnectionFactory connections =
                new LettuceConnectionFactory(LettuceConnectionFactory.createRedisConfiguration(Servers.redisUrl()));
        connections.afterPropertiesSet();
        return connections;
    }
}
