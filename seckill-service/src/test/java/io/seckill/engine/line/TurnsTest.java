package io.seckill.engine.line;

import static io.seckill.engine.redis.TestRedis.terms;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.event.TicketChange;
import io.seckill.engine.eligibility.EligibilityResult;
import io.seckill.engine.rebuild.GenerationLoad;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.engine.redis.TestTickets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.statistics.Statistics;
import org.springframework.data.redis.core.script.RedisScript;
import reactor.core.publisher.Flux;
import tools.jackson.databind.node.ObjectNode;

/** P14. No time has to pass: a token's end is held against the moment at which its buyer was told to ask again. */
class TurnsTest extends LineFixture {
    private static final int CROWD_PER_SCRIPT = 10_000;

    /** A join takes too long for hundreds of thousands, so these are put there as join.lua would. */
    private static final RedisScript<Long> ADD_CROWD = RedisScript.of("""
            for n = tonumber(ARGV[2]), tonumber(ARGV[3]) - 1 do
              local buyer, place = 'crowd-' .. ARGV[1] .. n, string.format('0%08x00000000', n * tonumber(ARGV[4]))
              redis.call('HSET', KEYS[2], buyer, string.format('W|%s|1|%s|%024x|7|0|1|100|0|1|1', ARGV[1], place, n))
              redis.call('ZADD', KEYS[3], 0, ARGV[1] .. ' 00001 ' .. place .. buyer)
            end
            return 0""", Long.class);

    private static final RedisScript<Long> REMOVE_CROWD = RedisScript.of("""
            for _, member in ipairs(redis.call('ZRANGE', KEYS[3], 0, -1)) do
              if string.find(member, 'crowd-', 1, true) then
                redis.call('ZREM', KEYS[3], member)
              end
            end
            return 0""", Long.class);

    private enum Event {
        SOME_ASK,
        SOME_LEAVE,
        START,
        STOCK_ADDED,
        CROWD_LEAVES,
        TOKENS_COME_BACK,
        PAUSE,
        REBUILD
    }

    /** Those who wait, and the earliest that each may have been told to ask again. */
    private final Map<String, Instant> told = new LinkedHashMap<>();

    private final Map<String, TicketChange> joins = new HashMap<>();
    private final Set<String> toldLate = new HashSet<>();
    private Duration token = Duration.ZERO;
    private boolean lateComerAdmitted;

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(tries = 40, seed = "14", shrinking = ShrinkingMode.OFF)
    void aBuyerWhoAsksWhenToldHasHalfOfTheirTokensTime(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        int[] stocks = IntStream.range(0, 1 + random.nextInt(4))
                .map(item -> oneOf(random, 3, 10, 300))
                .toArray();
        open(oneOf(random, 1, 2, 5, 20, 120), stocks);
        for (int item = 0; item < stocks.length; item++) {
            addCrowd(item, oneOf(random, 0, 300, 3_000, 20_000));
        }
        if (random.nextBoolean()) {
            change(json ->
                    terms(json).put("startsAt", TestRedis.now().plusSeconds(10).toString()));
        }
        Flux.range(0, 30)
                .map(n -> Map.entry("b" + n, asking(sku(random.nextInt(stocks.length)), 1 + random.nextInt(3))))
                .flatMap(join -> {
                    Instant now = Instant.now();
                    return line.join(sale, join.getKey(), join.getValue(), EligibilityResult.GRANTED)
                            .map(ticket -> (Runnable) () -> note(join.getKey(), now, ticket));
                })
                .collectList()
                .block()
                .forEach(Runnable::run);
        told.keySet().forEach(buyer -> joins.put(buyer, TestTickets.stored(sale, buyer)));

        List<Event> events = new ArrayList<>(List.of(Event.values()));
        events.addAll(List.of(Event.START, Event.SOME_ASK, Event.STOCK_ADDED));
        Collections.shuffle(events, random);
        for (Event event : events) {
            happen(event, random);
            admission.advance(sale).block();
            checkTokens();
        }

        Statistics.collect(lateComerAdmitted);
        Statistics.coverage(tries -> tries.check(true).count(count -> count >= 10));
    }

    @Example
    void thoseWhoWantASizeThatFewWantComeBackAtOnceAndTheCrowdDoesNot() {
        open(120, 300, 300);
        addCrowd(0, 299_700);
        Flux.range(0, 300)
                .flatMap(n -> line.join(sale, "b" + n, asking("b", 1), EligibilityResult.GRANTED))
                .blockLast();
        assertThat(pollsPerSecond(299_700, 300)).as("long before the start").isLessThan(3_000);
        Instant start = TestRedis.now().plusSeconds(100);
        change(json -> terms(json).put("startsAt", start.toString()));
        IntStream.range(0, 300).forEach(n -> ask("b" + n));
        assertThat(told.values()).allMatch(back -> back.isBefore(start.plusSeconds(2)));
        long wait = ticket("crowd-a1999").pollAfterMs();
        assertThat(TestRedis.now().plusMillis(wait)).isAfter(start);
        assertThat(wait).isLessThan(103_000);

        happen(Event.START, new Random(1));
        assertThat(ticket("crowd-a0").pollAfterMs()).isEqualTo(1_000);
        assertThat(pollsPerSecond(299_700, 300)).as("after the start").isLessThan(3_000);
        admission.advance(sale).block();
        checkTokens();
        assertThat(told).isEmpty();
    }

    @Example
    void aTokenIsNoLongerThanItsTimeForABuyerWhoIsAboutToAskOrHasGone() {
        open(120, 2);
        addCrowd(0, 1);
        happen(Event.START, new Random(1));
        join("near", 1);

        admission.advance(sale).block();

        assertThat(List.of("near", "crowd-a0"))
                .allSatisfy(buyer -> assertThat(ticket(buyer).pollAfterMs()).isBetween(60_000L, 120_000L));
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void aLineThatPollsAsToldStaysUnder3000RequestsASecondAndTheFrontIsQuick(
            @ForAll("lengths") int length, @ForAll boolean shortTokens) {
        open(shortTokens ? 4 : 120, 1);
        addCrowd(0, length);
        assertThat(pollsPerSecond(length, 0)).isLessThan(3_000);

        happen(Event.START, new Random(1));
        assertThat(pollsPerSecond(length, 0)).isLessThan(3_000);
        assertThat(ticket("crowd-a0").pollAfterMs()).isEqualTo(1_000);
    }

    @Provide
    Arbitrary<Integer> lengths() {
        return Arbitraries.of(100, 3_000, 50_000);
    }

    @AfterTry
    void freeRedis() {
        TestRedis.STORE.delete(sale.first()).block();
        told.clear();
        toldLate.clear();
        lateComerAdmitted = false;
    }

    private void open(int tokenSeconds, int... stocks) {
        token = Duration.ofSeconds(tokenSeconds);
        definition = TestRedis.next(
                TestRedis.definition(TestRedis.FUTURE, null, 3, 1, stocks),
                json -> terms(json.put("drawSeed", SEED))
                        .put("mode", "QUEUE")
                        .put("tokenSeconds", tokenSeconds)
                        .put("queueFactor", 1_000_000));
        sale = TestRedis.load(definition);
    }

    private void happen(Event event, Random random) {
        List<String> some =
                told.keySet().stream().filter(buyer -> random.nextInt(4) == 0).toList();
        switch (event) {
            case SOME_ASK -> some.forEach(this::ask);
            case SOME_LEAVE ->
                some.forEach(buyer -> {
                    line.leave(sale, buyer).block();
                    told.remove(buyer);
                });
            case START -> change(json -> terms(json).put("startsAt", TestRedis.PAST.toString()));
            case STOCK_ADDED -> {
                int units = oneOf(random, 5, 500);
                change(json -> json.get("items")
                        .forEach(item -> ((ObjectNode) item)
                                .put("stock", item.get("stock").asInt() + units)));
            }
            case CROWD_LEAVES -> TestRedis.REDIS.execute(REMOVE_CROWD, lineKeys());
            case TOKENS_COME_BACK -> letTokensAge();
            case PAUSE -> {
                change(json -> json.put("phase", "PAUSED"));
                some.forEach(this::ask);
                change(json -> json.put("phase", "RUNNING"));
            }
            case REBUILD -> reloadWaitingTickets();
        }
    }

    /** The ledger has each ticket as it was joined. The crowd, which it never had, stays in Redis. */
    private void reloadWaitingTickets() {
        sale = LoadedSale.of(definition, sale.generation() + 1);
        GenerationLoad load = new GenerationLoad(TestRedis.STORE, sale);
        load.stamp();
        load.rules(TestRedis.untouched(definition));
        load.tickets(told.keySet().stream().map(joins::get).toList());
        load.tokens();
        load.open();
    }

    /** Reads the tokens' ends from Redis, since asking for a ticket would tell its buyer a new time. */
    private void checkTokens() {
        long paused = Long.parseLong(
                (String) TestRedis.REDIS.opsForHash().entries(lineKey()).getOrDefault("pausedFor", "0"));
        TestRedis.REDIS
                .opsForZSet()
                .rangeWithScores(TestRedis.keys(sale).all().get(11), 0, -1)
                .forEach(held -> {
                    String buyer = held.getValue().substring(held.getValue().lastIndexOf('|') + 1);
                    Instant back = told.remove(buyer);
                    if (back != null) {
                        Instant end = Instant.ofEpochMilli(held.getScore().longValue() + paused);
                        assertThat(Duration.between(back, end))
                                .as("what %s has left of %s", buyer, token)
                                .isGreaterThanOrEqualTo(token.dividedBy(2));
                        lateComerAdmitted |= toldLate.contains(buyer);
                    }
                });
    }

    private void ask(String buyer) {
        note(buyer, Instant.now(), ticket(buyer));
    }

    private void note(String buyer, Instant asked, Ticket ticket) {
        assertThat(ticket.status()).isEqualTo(Ticket.Status.WAITING);
        told.put(buyer, asked.plusMillis(ticket.pollAfterMs()));
        if (ticket.pollAfterMs() > token.toMillis() / 2) {
            toldLate.add(buyer);
        } else {
            toldLate.remove(buyer);
        }
    }

    /** The front asks most often, so it is read whole. The rest is sampled, each by its most frequent. */
    private double pollsPerSecond(int crowd, int others) {
        double polls = 0;
        for (int at = 0, step = 1; at < crowd; at += step, step = 1 + at / 20) {
            polls += Math.min(step, crowd - at) * 1e3 / ticket("crowd-a" + at).pollAfterMs();
        }
        for (int n = 0; n < others; n++) {
            polls += 1e3 / ticket("b" + n).pollAfterMs();
        }
        return polls;
    }

    /** Spread evenly over the draw. */
    private void addCrowd(int item, int size) {
        for (int from = 0; from < size; from += CROWD_PER_SCRIPT) {
            TestRedis.REDIS.execute(
                    ADD_CROWD,
                    lineKeys(),
                    sku(item),
                    Integer.toString(from),
                    Integer.toString(Math.min(size, from + CROWD_PER_SCRIPT)),
                    Long.toString(0xffffffffL / size));
        }
    }

    private List<String> lineKeys() {
        return TestRedis.keys(sale).all().subList(8, 11);
    }

    private static String sku(int item) {
        return Character.toString('a' + item);
    }

    private static int oneOf(Random random, int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
